import {
  conceptAnnotations,
  headerAnnotations,
  linkAnnotations,
  retiredAnnotations,
  versionIri,
  type Annotation,
} from '../export/annotations'
import type { Publication } from '../export/publication'
import { taxonomyIri } from '../iri'
import { expand, partOf, termReplacedBy } from '../vocabulary'

interface PropertyValue {
  pred: string
  val: string
  meta?: { basicPropertyValues: PropertyValue[] }
}

interface Meta {
  definition?: { val: string }
  comments?: string[]
  synonyms?: PropertyValue[]
  basicPropertyValues?: PropertyValue[]
  deprecated?: boolean
}

export function writeObographs(publication: Publication, topicsAsSubclasses = false): string {
  const { metadata, concepts, retired, links } = publication
  const classNode = (id: string, annotations: Annotation[], language?: string): object => ({
    id: publication.iri(id),
    lbl: publication.label(id),
    type: 'CLASS',
    meta: metaOf(
      language ? [...annotations, ['dcterms:language', { text: language }]] : annotations,
      language ?? metadata.language,
    ),
  })
  const nodes = [
    ...concepts.map((concept) =>
      classNode(concept.id, conceptAnnotations(publication, concept, 'rdfs:label'), concept.language),
    ),
    ...retired.map((concept) =>
      classNode(concept.id, retiredAnnotations(publication, concept, 'rdfs:label', termReplacedBy)),
    ),
  ]
  if (links.some(({ relation }) => relation === 'part'))
    nodes.push({ id: expand(partOf), lbl: 'part of', type: 'PROPERTY' })
  const predicates = {
    kind: 'is_a',
    part: expand(partOf),
    topic: topicsAsSubclasses ? 'is_a' : expand('skos:broader'),
  }
  const edges = links.map((link) => ({
    sub: publication.iri(link.child),
    pred: predicates[link.relation ?? 'kind'],
    obj: publication.iri(link.parent),
    meta: metaOf(linkAnnotations(link), metadata.language),
  }))
  const meta = {
    ...metaOf(headerAnnotations(publication), metadata.language),
    version: versionIri(publication, [...nodes, ...edges]),
  }
  return `${JSON.stringify({ graphs: [{ id: taxonomyIri(metadata), lbl: metadata.title, meta, nodes, edges }] }, null, 2)}\n`
}

/** The format has no place for a language, so a translation is a property value that is annotated with one. */
function metaOf(annotations: Annotation[], mainLanguage: string): Meta | undefined {
  const meta: Meta = {}
  for (const [property, value] of annotations) {
    const val = 'node' in value ? value.node : value.text
    const language = ('language' in value && value.language) || mainLanguage
    if (language !== mainLanguage) {
      const tag = { basicPropertyValues: [{ pred: expand('dcterms:language'), val: language }] }
      ;(meta.basicPropertyValues ??= []).push({ pred: expand(property), val, meta: tag })
    } else if (property === 'skos:definition') meta.definition = { val }
    else if (property === 'skos:note') meta.comments = [val]
    else if (property === 'skos:altLabel') (meta.synonyms ??= []).push({ pred: 'hasExactSynonym', val })
    else if (property.endsWith('Synonym')) (meta.synonyms ??= []).push({ pred: property.split(':')[1], val })
    else if (property === 'owl:deprecated') meta.deprecated = true
    else if (property !== 'rdfs:label')
      (meta.basicPropertyValues ??= []).push({ pred: expand(property), val })
  }
  return Object.keys(meta).length > 0 ? meta : undefined
}

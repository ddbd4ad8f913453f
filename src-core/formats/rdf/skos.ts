import {
  conceptAnnotations,
  flag,
  headerAnnotations,
  linkAnnotations,
  retiredAnnotations,
  type Annotation,
} from '../export/annotations'
import type { Publication } from '../export/publication'
import { taxonomyIri } from '../iri'
import { groupBy } from '../../order'
import { expand } from '../vocabulary'
import { axiom, type Description } from './description'

export function describeSkos(publication: Publication): Description[] {
  const { title, language } = publication.metadata
  const scheme = { node: taxonomyIri(publication.metadata) }
  const header: Annotation[] = [
    ['skos:prefLabel', { text: title, language }],
    ...headerAnnotations(publication),
  ]
  const descriptions: Description[] = [{ ...scheme, type: 'skos:ConceptScheme', properties: header }]
  const childLinks = groupBy(publication.links, ({ parent }) => parent)

  for (const concept of publication.concepts) {
    const node = publication.iri(concept.id)
    const properties = conceptAnnotations(publication, concept, 'skos:prefLabel')
    descriptions.push({ node, type: 'skos:Concept', properties })
    properties.push(['skos:inScheme', scheme])
    const parentLinks = publication.parentLinks(concept.id)
    if (parentLinks.length === 0) {
      header.push(['skos:hasTopConcept', { node }])
      properties.push(['skos:topConceptOf', scheme])
      // A browser shows only what hangs from a top concept, so one that nobody has placed yet is marked.
      if (!concept.top) properties.push(['espalier:top', flag(false)])
    }
    for (const link of parentLinks) {
      const parent = { node: publication.iri(link.parent) }
      const marks = linkAnnotations(link)
      if (link.relation && link.relation !== 'kind')
        marks.push(['espalier:relation', { text: link.relation }])
      properties.push(['skos:broader', parent])
      descriptions.push(axiom(node, expand('skos:broader'), parent, marks))
    }
    for (const { child } of childLinks.get(concept.id) ?? []) {
      properties.push(['skos:narrower', { node: publication.iri(child) }])
    }
  }
  for (const concept of publication.retired) {
    const properties = retiredAnnotations(publication, concept, 'skos:prefLabel', 'dcterms:isReplacedBy')
    properties.push(['skos:inScheme', scheme])
    descriptions.push({ node: publication.iri(concept.id), type: 'skos:Concept', properties })
  }
  return descriptions
}

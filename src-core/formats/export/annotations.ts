import { newConceptId } from '../../taxonomy/concept-id'
import { noLanguage, type Concept, type Link, type RetiredConcept } from '../../taxonomy/model'
import { isAbsoluteIri, namespaceOf, taxonomyIri, writableIri } from '../iri'
import { mappingProperty, scopeProperties } from '../rdf/properties'
import type { Statement } from '../rdf/triple'
import type { Curie } from '../vocabulary'
import type { Publication } from './publication'
import { textsOf } from './texts'

/** An IRI, or a blank node if it starts with `_:`. */
export interface Reference {
  node: string
}

export interface Literal {
  text: string
  language?: string
  datatype?: Curie
}

export type Annotation = [property: Curie, value: Reference | Literal]

export function statementOf([property, object]: Annotation): Statement {
  if ('node' in object) return { property, value: object.node }
  const { text, language = '', datatype } = object
  return { property, value: text, language: language === noLanguage ? '' : language, datatype }
}

export function flag(value: boolean): Literal {
  return { text: String(value), datatype: 'xsd:boolean' }
}

export function headerAnnotations({ metadata }: Publication): Annotation[] {
  const { title, language, licence, baseIri } = metadata
  const annotations: Annotation[] = [
    ['dcterms:title', { text: title, language }],
    ['dcterms:language', { text: language }],
    ['vann:preferredNamespaceUri', { text: baseIri }],
  ]
  if (licence)
    annotations.push(['dcterms:license', isAbsoluteIri(licence) ? { node: licence } : { text: licence }])
  return annotations
}

export function conceptAnnotations(
  publication: Publication,
  concept: Concept,
  labelProperty: Curie,
): Annotation[] {
  const annotations: Annotation[] = []
  const properties = {
    label: labelProperty,
    synonym: 'skos:altLabel',
    definition: 'skos:definition',
    note: 'skos:note',
  } as const
  for (const { role, value: text, language, scope } of textsOf(concept, publication.metadata.language)) {
    // SKOS has no scopes but hidden, so its tools need the plain synonym as well.
    const isPlain = !scope || (scope !== 'hidden' && labelProperty === 'skos:prefLabel')
    if (isPlain) annotations.push([properties[role], { text, language }])
    if (scope) annotations.push([scopeProperties[scope], { text, language }])
  }
  if (concept.notation) annotations.push(['skos:notation', { text: concept.notation }])
  for (const { relation, iri } of concept.mappings ?? []) {
    if (isAbsoluteIri(writableIri(iri)))
      annotations.push([mappingProperty(relation), { node: writableIri(iri) }])
  }
  if (concept.status) annotations.push(['espalier:status', { text: concept.status }])
  if (concept.heading) annotations.push(['espalier:heading', flag(true)])
  if (concept.order !== undefined)
    annotations.push(['espalier:order', { text: String(concept.order), datatype: 'xsd:double' }])
  for (const other of concept.related ?? [])
    annotations.push(['skos:related', { node: publication.iri(other) }])
  if (concept.top) annotations.push(['espalier:top', flag(true)])
  if (concept.deprecated) {
    const replacement = writableIri(concept.deprecated.replacedBy ?? '')
    annotations.push(['owl:deprecated', flag(true)], ['espalier:retired', flag(false)])
    if (isAbsoluteIri(replacement)) annotations.push(['dcterms:isReplacedBy', { node: replacement }])
  }
  return annotations
}

export function retiredAnnotations(
  publication: Publication,
  { id, replacedBy }: RetiredConcept,
  labelProperty: Curie,
  replacementProperty: Curie,
): Annotation[] {
  const annotations: Annotation[] = [
    [labelProperty, { text: publication.label(id), language: publication.metadata.language }],
    ['owl:deprecated', flag(true)],
  ]
  if (replacedBy !== undefined) annotations.push([replacementProperty, { node: publication.iri(replacedBy) }])
  return annotations
}

export function linkAnnotations(link: Link): Annotation[] {
  const annotations: Annotation[] = [['espalier:status', { text: link.status }]]
  if (link.decided) annotations.push(['espalier:decided', { text: link.decided }])
  for (const score of ['confidence', 'entropy', 'similarity'] as const) {
    const value = link[score]
    if (Number.isFinite(value))
      annotations.push([`espalier:${score}`, { text: String(value), datatype: 'xsd:double' }])
  }
  return annotations
}

/** It follows from the content, not the clock, so the same state gives the same bytes. */
export function versionIri(publication: Publication, blocks: object[]): string {
  const prints = [headerAnnotations(publication), ...blocks].map((block) =>
    fingerprint(JSON.stringify(block)),
  )
  const version = fingerprint(prints.join())
  return `${namespaceOf(taxonomyIri(publication.metadata).replace(/#$/, ''))}versions/${version}`
}

export function fingerprint(text: string, isTaken: (print: string) => boolean = () => false): string {
  return newConceptId(text, isTaken)
}

import { newConceptId } from '../../taxonomy/concept-id'
import type { Concept, Link, RetiredConcept } from '../../taxonomy/model'
import { isAbsoluteIri, namespaceOf, taxonomyIri, writableIri } from '../iri'
import type { Curie } from '../vocabulary'
import type { Publication } from './publication'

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
  for (const [language, { label, synonyms, definition, note }] of publication.texts(concept)) {
    if (label) annotations.push([labelProperty, { text: label, language }])
    for (const text of new Set(synonyms)) {
      if (text && text !== label) annotations.push(['skos:altLabel', { text, language }])
    }
    if (definition) annotations.push(['skos:definition', { text: definition, language }])
    if (note) annotations.push(['skos:note', { text: note, language }])
  }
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

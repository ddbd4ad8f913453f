import type { ConceptId, Metadata } from '../taxonomy/model'
import { namespaces } from './vocabulary'

/* eslint-disable no-control-regex */
const forbidden = /[\u0000-\u0020<>"{}|\\^`\u007f]/g

export function isAbsoluteIri(text: string): boolean {
  return /^[a-z][a-z0-9+.-]*:./i.test(text) && text.search(forbidden) < 0
}

/** Changes only what no RDF syntax could hold, such as a space. */
export function writableIri(iri: string): string {
  return iri.replace(forbidden, encodeURIComponent)
}

/** The base IRI, ending so that an ID can follow. */
export function namespaceOf(baseIri: string): string {
  return /[/#_:=]$/.test(baseIri) ? baseIri : `${baseIri}/`
}

export function conceptIri({ id, iri }: { id: ConceptId; iri?: string }, baseIri: string): string {
  if (iri && isAbsoluteIri(writableIri(iri))) return writableIri(iri)
  return namespaceOf(baseIri) + encodeURIComponent(id)
}

/** The IRI of the ontology or concept scheme itself. */
export function taxonomyIri({ iri, baseIri }: Metadata): string {
  return iri && isAbsoluteIri(iri) ? iri : baseIri.replace(/#$/, '')
}

export function localName(iri: string): string {
  const trimmed = iri.endsWith('/') || iri.endsWith('#') ? iri.slice(0, -1) : iri
  return (
    percentDecoded(trimmed.slice(Math.max(trimmed.lastIndexOf('/'), trimmed.lastIndexOf('#')) + 1)) || iri
  )
}

export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

/** "GO:0005634" is short for an address in the OBO library. */
export function oboIri(id: string): string {
  return id.replace(/^(?!urn:)([A-Za-z][\w.-]*):(?!\/\/)/, `${namespaces.obo}$1_`)
}

export const namespaces = {
  dc: 'http://purl.org/dc/elements/1.1/',
  dcterms: 'http://purl.org/dc/terms/',
  espalier: 'urn:espalier:terms#',
  isothes: 'http://purl.org/iso25964/skos-thes#',
  obo: 'http://purl.obolibrary.org/obo/',
  oboInOwl: 'http://www.geneontology.org/formats/oboInOwl#',
  owl: 'http://www.w3.org/2002/07/owl#',
  rdf: 'http://www.w3.org/1999/02/22-rdf-syntax-ns#',
  rdfs: 'http://www.w3.org/2000/01/rdf-schema#',
  skos: 'http://www.w3.org/2004/02/skos/core#',
  skosxl: 'http://www.w3.org/2008/05/skos-xl#',
  vann: 'http://purl.org/vocab/vann/',
  xsd: 'http://www.w3.org/2001/XMLSchema#',
}

export type Prefix = keyof typeof namespaces
export type Curie = `${Prefix}:${string}`

export const partOf = 'obo:BFO_0000050'
export const termReplacedBy = 'obo:IAO_0100001'

export function expand(curie: Curie): string {
  const colon = curie.indexOf(':')
  return namespaces[curie.slice(0, colon) as Prefix] + curie.slice(colon + 1)
}

const prefixOf = new Map(Object.entries(namespaces).map(([prefix, namespace]) => [namespace, prefix]))

/** The short name of an IRI in one of our namespaces; any other IRI as it is. */
export function abbreviate(iri: string): string {
  const end = Math.max(iri.lastIndexOf('#'), iri.lastIndexOf('/')) + 1
  const prefix = prefixOf.get(iri.slice(0, end))
  return prefix ? `${prefix}:${iri.slice(end)}` : iri
}

/** OWL 2 DL allows no class of ours in the namespaces of the languages themselves. */
export function isReserved(iri: string): boolean {
  return /^(owl|rdfs?|xsd):/.test(abbreviate(iri))
}

/** Older ontologies each have a "part of" of their own. */
export function isPartOf(property: string): boolean {
  return /(^|[#/:])(BFO[_:]0000050|(is[_-]?)?part[_-]?of)$/i.test(property)
}

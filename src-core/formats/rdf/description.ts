import { statementOf, type Annotation, type Reference } from '../export/annotations'
import { expand, namespaces, type Curie } from '../vocabulary'
import { blankNamer, type Triple } from './triple'

/** A node with all that is said of it: one block of an RDF file. */
export interface Description {
  /** Absent for a blank node to which nothing refers. */
  node?: string
  type: Curie
  properties: Annotation[]
}

/** How OWL annotates a triple. The triple itself must be written too. */
export function axiom(source: string, property: string, target: Reference, marks: Annotation[]): Description {
  return {
    type: 'owl:Axiom',
    properties: [
      ['owl:annotatedSource', { node: source }],
      ['owl:annotatedProperty', { node: property }],
      ['owl:annotatedTarget', target],
      ...marks,
    ],
  }
}

export function triplesOf(descriptions: Description[]): Triple[] {
  const nextBlank = blankNamer()
  const triples: Triple[] = []
  for (const { node: subject = `_:${nextBlank()}`, type, properties } of descriptions) {
    triples.push({ subject, property: 'rdf:type', value: expand(type) })
    for (const annotation of properties) triples.push({ subject, ...statementOf(annotation) })
  }
  return triples
}

export const usualPrefixes = new Map(
  Object.entries(namespaces).filter(([prefix]) => !/^(dc|isothes|skosxl)$/.test(prefix)),
)

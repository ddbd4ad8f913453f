import type { Annotation, Reference } from '../export/annotations'
import type { Curie, Prefix } from '../vocabulary'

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

export const writtenPrefixes: Prefix[] = [
  'dcterms',
  'espalier',
  'obo',
  'owl',
  'rdf',
  'rdfs',
  'skos',
  'vann',
  'xsd',
]

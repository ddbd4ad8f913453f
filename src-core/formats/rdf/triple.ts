import { expand, namespaces, type Curie } from '../vocabulary'

/** A node, which is an IRI or begins with `_:`, or else a text. */
export interface Value {
  value: string
  /** Only a text has one, though it may be empty. */
  language?: string
  /** Abbreviated, like a property. Absent unless the file spells it out. */
  datatype?: string
}

export interface Statement extends Value {
  /** Abbreviated, if it is in one of our namespaces. */
  property: string
  /** From the syntaxes that give an axiom and its annotations in one piece. */
  annotations?: Statement[]
}

export interface Triple extends Statement {
  subject: string
  graph?: string
}

/** Stands for a triple that RDF 1.2 quotes as a term. */
export const quotedTriple = `${namespaces.espalier}quotedTriple`

export function isBlank(node: string): boolean {
  return node.startsWith('_:')
}

export function isText({ language }: Value): boolean {
  return language !== undefined
}

export function hasBlankValue(value: Value): boolean {
  return !isText(value) && isBlank(value.value)
}

export function valueOf({ value, language, datatype }: Value): Value {
  return { value, language, datatype }
}

export function fullIri(property: string): string {
  return Object.hasOwn(namespaces, property.slice(0, property.indexOf(':')))
    ? expand(property as Curie)
    : property
}

/** Names the blank nodes that a file leaves nameless, alike at every reading. No file may use a "!" there. */
export function blankNamer(stem = ''): () => string {
  let count = 0
  return () => `!${stem}${++count}`
}

/** The triples as RDF has them: OWL states a triple's annotations on a node that repeats the triple. */
export function reified(triples: Triple[]): Triple[] {
  const nextBlank = blankNamer('axiom')
  const plain: Triple[] = []
  const add = (triple: Triple, type: Curie): void => {
    if (!triple.annotations?.length) return void plain.push(triple)
    const { annotations, ...bare } = triple
    const subject = `_:${nextBlank()}`
    plain.push(
      bare,
      { subject, property: 'rdf:type', value: expand(type) },
      { subject, property: 'owl:annotatedSource', value: bare.subject },
      { subject, property: 'owl:annotatedProperty', value: fullIri(bare.property) },
      { subject, property: 'owl:annotatedTarget', ...valueOf(bare) },
    )
    for (const annotation of annotations) add({ ...annotation, subject }, 'owl:Annotation')
  }
  for (const triple of triples) add(triple, 'owl:Axiom')
  return plain
}

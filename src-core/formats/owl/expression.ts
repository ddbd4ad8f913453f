import type { Triple, Value } from '../rdf/triple'
import type { Span } from '../write-back/splices'

/** OWL 2's structure, which its functional and XML syntaxes spell differently: a constructor, or a term. */
export interface Expression extends Span {
  name: string
  operands: Expression[]
  term?: Value
}

/** The axiom that a triple stands for, and the operand that is its value. */
export interface AxiomPlace {
  axiom?: Expression
  operand?: Span
}

export interface AxiomListener {
  onTriple(triple: Triple, place: AxiomPlace): void
  /** An axiom that has no form in RDF here, such as a rule. */
  onOther(name: string): void
}

export interface AxiomFile {
  prefixes: Map<string, string>
  ontology: string
  /** Where the ontology's own name or start tag ends. */
  headerEnd: number
}

import { DataFactory, type Literal, type NamedNode, type Quad, type Term } from 'n3'
import { abbreviate } from '../vocabulary'
import { blankNamer, quotedTriple, type Triple } from './triple'

type TextTerm = Literal & { statedDatatype?: string }

/** For the parsers. Their own terms do not tell "x" from "x"^^xsd:string, which is part of a file's style. */
export function termFactory(): typeof DataFactory {
  const nextBlank = blankNamer()
  return {
    ...DataFactory,
    blankNode: (name = nextBlank()) => DataFactory.blankNode(name),
    literal(value, kind) {
      const text: TextTerm = DataFactory.literal(value, kind ?? undefined)
      if (kind && typeof kind === 'object' && 'termType' in kind)
        text.statedDatatype = (kind as NamedNode).value
      return text
    },
  }
}

/** Makes triples of a parser's quads. A file repeats a few properties, so each is abbreviated once. */
export function tripleMaker(): (quad: Quad) => Triple {
  const known = new Map<string, string>()
  const short = (iri: string): string => {
    let name = known.get(iri)
    if (name === undefined) known.set(iri, (name = abbreviate(iri)))
    return name
  }
  return ({ subject, predicate, object, graph }) => {
    const datatype = (object as TextTerm).statedDatatype
    const triple: Triple = {
      subject: nodeOf(subject),
      property: short(predicate.value),
      value: nodeOf(object),
      language: object.termType === 'Literal' ? object.language : undefined,
      datatype: datatype && short(datatype),
    }
    if (graph.value) triple.graph = nodeOf(graph)
    return triple
  }
}

function nodeOf({ termType, value }: Term | Quad): string {
  return termType === 'BlankNode' ? `_:${value}` : termType === 'Quad' ? quotedTriple : value
}

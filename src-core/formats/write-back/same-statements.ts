import { fingerprint } from '../export/annotations'
import { Graph } from '../rdf/graph'
import { hasBlankValue, isBlank, type Statement, type Triple } from '../rdf/triple'

/** So many levels of what a blank node says stand for its name. */
const depth = 3

/** A statement that only one of two files makes, whatever they call their blank nodes; none if they agree. */
export function strayStatement(expected: Triple[], found: Triple[]): Triple | undefined {
  // Nearly every subject has the same plain statements in the same order, and needs no keys.
  const [first, second] = [new Graph(expected), new Graph(found)]
  const settled = new Set<string>()
  for (const [subject, own] of first.bySubject) {
    const others = second.about(subject)
    if (
      !isBlank(subject) &&
      own.length === others.length &&
      own.every((triple, at) => isPlainTwin(triple, others[at]))
    )
      settled.add(subject)
  }
  const [wanted, present] = [expected, found].map((triples) =>
    keyed(triples.filter(({ subject }) => !settled.has(subject))),
  )
  for (const [key, triple] of wanted) if (!present.has(key)) return triple
  for (const [key, triple] of present) if (!wanted.has(key)) return triple
}

function isPlainTwin(a: Triple, b: Triple): boolean {
  const isAlike =
    a.property === b.property && a.value === b.value && a.language === b.language && a.datatype === b.datatype
  return isAlike && !hasBlankValue(a) && !a.annotations && !b.annotations
}

function keyed(triples: Triple[]): Map<string, Triple> {
  const blanks = new Graph(triples.filter(({ subject }) => isBlank(subject)))
  let names = new Map<string, string>()
  const keyOf = (statement: Statement): string => {
    const { property, value, language, datatype = 'xsd:string', annotations } = statement
    const object = hasBlankValue(statement) ? (names.get(value) ?? '') : value
    const annotated = annotations?.length ? annotations.map(keyOf).sort().join('\n') : ''
    return `${property} ${language === undefined ? '' : language || datatype} ${object}\n${annotated}`
  }
  for (let level = 0; level < depth; level++) {
    const described = [...blanks.bySubject].map(
      ([node, own]) => [node, fingerprint([...new Set(own.map(keyOf))].sort().join('\n'))] as const,
    )
    names = new Map(described)
  }
  return new Map(
    triples.map((triple) => [`${names.get(triple.subject) ?? triple.subject} ${keyOf(triple)}`, triple]),
  )
}

import { groupBy } from '../../order'
import { fullIri, isText, type Statement, type Triple } from './triple'

/** How OWL and plain RDF name the subject, property and value of the triple that a node annotates. */
const reifications = [
  ['owl:annotatedSource', 'owl:annotatedProperty', 'owl:annotatedTarget'],
  ['rdf:subject', 'rdf:predicate', 'rdf:object'],
]
const scaffolding = new Set([...reifications.flat(), 'rdf:type'])

/** Every triple of a file, by subject and by value. */
export class Graph {
  readonly bySubject: Map<string, Triple[]>
  private byValue?: Map<string, Triple[]>

  constructor(readonly triples: Triple[]) {
    this.bySubject = groupBy(triples, ({ subject }) => subject)
  }

  about(subject: string, property?: string): Triple[] {
    const triples = this.bySubject.get(subject) ?? []
    return property ? triples.filter((triple) => triple.property === property) : triples
  }

  value(subject: string, property: string): string | undefined {
    return this.about(subject).find((triple) => triple.property === property)?.value
  }

  members(list: string): string[] {
    return listCells(list, this).map(({ value }) => value)
  }

  referring(node: string): Triple[] {
    this.byValue ??= groupBy(
      this.triples.filter((triple) => !isText(triple)),
      ({ value }) => value,
    )
    return this.byValue.get(node) ?? []
  }

  /** For each node that annotates the triple, the statement in which it repeats the triple's value. */
  repetitions(triple: Triple): Triple[] {
    return this.referring(triple.subject).flatMap(({ subject, property }) => {
      const names = reifications.find(([source]) => source === property)
      if (!names || this.value(subject, names[1]) !== fullIri(triple.property)) return []
      return this.about(subject, names[2]).filter((target) => this.isSameValue(target, triple))
    })
  }

  annotationsOf(triple: Triple): Statement[] {
    const stated = this.repetitions(triple).flatMap(({ subject }) => this.about(subject))
    return [...(triple.annotations ?? []), ...stated.filter(({ property }) => !scaffolding.has(property))]
  }

  /** Some tools write a restriction out a second time for its annotation. */
  private isSameValue(a: Triple, b: Triple): boolean {
    if (a.language !== b.language) return false
    if (a.value === b.value) return true
    return (
      !isText(a) &&
      ['owl:onProperty', 'owl:someValuesFrom'].every((part) => {
        const own = this.value(a.value, part)
        return own !== undefined && own === this.value(b.value, part)
      })
    )
  }
}

/** The statement by which each cell of a list names its member. A list that bites its tail ends there. */
export function listCells<Cell extends Statement>(
  list: string,
  graph: { about(node: string): Cell[] },
): Cell[] {
  const cells = new Set<Cell>()
  for (let about = graph.about(list); ;) {
    const first = about.find(({ property }) => property === 'rdf:first')
    if (!first || cells.has(first)) return [...cells]
    cells.add(first)
    about = graph.about(about.find(({ property }) => property === 'rdf:rest')?.value ?? '')
  }
}

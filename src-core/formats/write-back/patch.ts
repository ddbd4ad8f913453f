import { groupBy } from '../../order'
import { fingerprint } from '../export/annotations'
import type { Graph } from '../rdf/graph'
import { hasBlankValue, isBlank, valueOf, type Statement, type Triple, type Value } from '../rdf/triple'
import { PropertyOrder } from './layout'

/** The statements that leave a file, those whose value changes in place, and those that it gains. */
export class Patch {
  readonly removed = new Set<Triple>()
  readonly replaced = new Map<Triple, Value>()
  readonly order: PropertyOrder
  private readonly gained = new Map<string, Triple>()
  private readonly types = new Map<string, string>()
  private readonly blanks = new Set<string>()

  constructor(readonly graph: Graph) {
    this.order = new PropertyOrder(graph)
  }

  get size(): number {
    return this.removed.size + this.replaced.size + this.gained.size
  }

  /** By subject, each with its properties in the file's order. */
  added(): Triple[] {
    return [...groupBy(this.gained.values(), ({ subject }) => subject).values()].flatMap((triples) => {
      const sorted: Triple[] = []
      for (const triple of triples) {
        const present = sorted.map(({ property }) => property)
        sorted.splice(this.order.placeOf(triple.property, present), 0, triple)
      }
      return sorted
    })
  }

  /** All the statements that the file should hold afterwards. */
  result(): Triple[] {
    const kept = this.graph.triples
      .filter((triple) => !this.removed.has(triple))
      .map((triple) => (this.replaced.has(triple) ? { ...triple, ...this.replaced.get(triple) } : triple))
    return [...kept, ...this.added()]
  }

  add(subject: string, statement: Statement): void {
    const { property, value, language, annotations } = statement
    const isThere = (triple: Triple): boolean =>
      !this.removed.has(triple) &&
      triple.language === language &&
      (this.replaced.get(triple) ?? triple).value === value
    if (this.graph.about(subject, property).some(isThere)) return
    const triple = { subject, property, ...valueOf(statement), ...(annotations?.length && { annotations }) }
    if (property === 'rdf:type' && !this.types.has(subject)) this.types.set(subject, value)
    this.gained.set(JSON.stringify([subject, property, value, language]), triple)
  }

  /** A blank node whose name is new to the file. */
  addBlank(statements: Statement[]): string {
    const isTaken = (name: string): boolean => this.blanks.has(name) || this.graph.bySubject.has(`_:${name}`)
    const name = fingerprint(JSON.stringify(statements) + this.blanks.size, isTaken)
    this.blanks.add(name)
    for (const statement of statements) this.add(`_:${name}`, statement)
    return `_:${name}`
  }

  /** A statement that can stand elsewhere, with blank nodes of its own. */
  copy(statement: Statement, ancestors: string[] = []): Statement {
    const { property, value, annotations } = statement
    const copy = { property, ...valueOf(statement), annotations }
    if (!hasBlankValue(statement) || ancestors.includes(value)) return copy
    const inner = this.graph.about(value).map((each) => this.copy(each, [...ancestors, value]))
    return { ...copy, value: this.addBlank(inner) }
  }

  /** Its annotations stay with it. */
  replace(triple: Triple, value: Value): void {
    for (const each of [triple, ...this.graph.repetitions(triple)]) this.replaced.set(each, valueOf(value))
  }

  /** Its annotations go too, as do the blank nodes that nothing else refers to. */
  remove(triple: Triple): void {
    const { graph, removed } = this
    for (const pending = [triple]; pending.length > 0;) {
      const next = pending.pop()!
      if (removed.has(next)) continue
      removed.add(next)
      this.replaced.delete(next)
      for (const { subject } of graph.repetitions(next)) pending.push(...graph.about(subject))
      if (hasBlankValue(next) && graph.referring(next.value).every((use) => removed.has(use)))
        pending.push(...graph.about(next.value))
    }
  }

  isBlankOfFile = (node: string): boolean =>
    isBlank(node) && (this.graph.bySubject.has(node) || this.graph.referring(node).length > 0)

  /** Looks at the file and at what it gains. */
  typeOf = (subject: string): string | undefined =>
    this.graph.value(subject, 'rdf:type') ?? this.types.get(subject)
}

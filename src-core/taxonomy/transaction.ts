import { invert, type Change } from './change'
import type { Hierarchy } from './hierarchy'
import type { Concept, ConceptId, Link, RetiredConcept } from './model'

/** Changes a hierarchy row by row and records each change, so that every step sees the ones before it. */
export class Transaction {
  readonly changes: Change[] = []

  constructor(readonly hierarchy: Hierarchy) {}

  putConcept(concept: Concept): void {
    this.record({ table: 'concepts', before: this.hierarchy.concepts.get(concept.id), after: concept })
  }

  /** Its links go with it. */
  removeConcept(id: ConceptId): void {
    for (const link of this.hierarchy.linksTouching(id)) this.removeLink(link)
    this.record({ table: 'concepts', before: this.hierarchy.concepts.get(id) })
  }

  putLink(link: Link): void {
    this.record({ table: 'links', before: this.hierarchy.link(link.child, link.parent), after: link })
  }

  removeLink({ child, parent }: Pick<Link, 'child' | 'parent'>): void {
    this.record({ table: 'links', before: this.hierarchy.link(child, parent) })
  }

  putRetired(concept: RetiredConcept): void {
    this.record({ table: 'retired', before: this.hierarchy.retired.get(concept.id), after: concept })
  }

  removeRetired(id: ConceptId): void {
    this.record({ table: 'retired', before: this.hierarchy.retired.get(id) })
  }

  private record(change: Change): void {
    if (change.before === change.after) return
    this.hierarchy.apply([change])
    this.changes.push(change)
  }
}

/** The changes that `work` makes. The hierarchy is left as it was, so that they can be stored first. */
export function rehearse(hierarchy: Hierarchy, work: (transaction: Transaction) => void): Change[] {
  const transaction = new Transaction(hierarchy)
  try {
    work(transaction)
    return transaction.changes
  } finally {
    hierarchy.apply(invert(transaction.changes))
  }
}

import { invert, type Change, type KeyedTable, type RowOf } from './change'
import type { Hierarchy } from './hierarchy'
import type { Concept, ConceptId, Link } from './model'

/** Changes a hierarchy row by row and records each change, so that every step sees the ones before it. */
export class Transaction {
  readonly changes: Change[] = []

  constructor(readonly hierarchy: Hierarchy) {}

  put<Table extends KeyedTable>(table: Table, row: RowOf<Table>): void {
    this.record({ table, before: this.hierarchy.rows(table).get(row.id), after: row } as Change)
  }

  remove(table: KeyedTable, id: string): void {
    this.record({ table, before: this.hierarchy.rows(table).get(id) } as Change)
  }

  putConcept(concept: Concept): void {
    this.put('concepts', concept)
  }

  /** Its links go with it. */
  removeConcept(id: ConceptId): void {
    for (const link of this.hierarchy.linksTouching(id)) this.removeLink(link)
    this.remove('concepts', id)
  }

  putLink(link: Link): void {
    this.record({ table: 'links', before: this.hierarchy.link(link.child, link.parent), after: link })
  }

  removeLink({ child, parent }: Pick<Link, 'child' | 'parent'>): void {
    this.record({ table: 'links', before: this.hierarchy.link(child, parent) })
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

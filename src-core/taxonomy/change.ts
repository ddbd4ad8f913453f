import type { Concept, Link, RetiredConcept } from './model'

interface RowChange<Table extends string, Row> {
  table: Table
  /** Absent when the row is added. */
  before?: Row
  /** Absent when the row is removed. */
  after?: Row
}

/** One row added, replaced or removed. Every edit is a list of these, which is also what gets stored. */
export type Change =
  RowChange<'concepts', Concept> | RowChange<'links', Link> | RowChange<'retired', RetiredConcept>

export function invert(changes: Change[]): Change[] {
  return changes
    .map(({ table, before, after }) => ({ table, before: after, after: before }) as Change)
    .reverse()
}

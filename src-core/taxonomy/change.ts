import type { Taxonomy } from './model'

/** The tables whose rows have an `id`. A link is known by its two ends. */
export const keyedTables = ['concepts', 'retired', 'suggestions', 'estimates', 'advice', 'verdicts'] as const
export type KeyedTable = (typeof keyedTables)[number]
export type TableName = KeyedTable | 'links'
export type RowOf<Table extends TableName> = NonNullable<Taxonomy[Table]>[number]

/** One row added, replaced or removed. Every edit is a list of these, which is also what gets stored. */
export type Change = {
  [Table in TableName]: {
    table: Table
    /** Absent when the row is added. */
    before?: RowOf<Table>
    /** Absent when the row is removed. */
    after?: RowOf<Table>
  }
}[TableName]

export function invert(changes: Change[]): Change[] {
  return changes
    .map(({ table, before, after }) => ({ table, before: after, after: before }) as Change)
    .reverse()
}

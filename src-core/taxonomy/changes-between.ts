import { keyedTables, type Change, type TableName } from './change'
import type { Link, Taxonomy } from './model'

/** The row changes that turn one taxonomy into another. */
export function changesBetween(before: Taxonomy, after: Taxonomy): Change[] {
  const byId = ({ id }: { id: string }): string => id
  const byEnds = ({ child, parent }: Link): string => JSON.stringify([child, parent])
  const changesIn = <Row>(table: TableName, keyOf: (row: Row) => string): Change[] =>
    rowChanges((before[table] ?? []) as Row[], (after[table] ?? []) as Row[], keyOf).map(
      (rows) => ({ table, ...rows }) as Change,
    )
  return [...keyedTables.flatMap((table) => changesIn(table, byId)), ...changesIn('links', byEnds)]
}

function rowChanges<Row>(
  before: Row[],
  after: Row[],
  keyOf: (row: Row) => string,
): { before?: Row; after?: Row }[] {
  const remaining = new Map(before.map((row) => [keyOf(row), row]))
  const changes: { before?: Row; after?: Row }[] = []
  for (const row of after) {
    const key = keyOf(row)
    const earlier = remaining.get(key)
    remaining.delete(key)
    if (!earlier || JSON.stringify(earlier) !== JSON.stringify(row))
      changes.push({ before: earlier, after: row })
  }
  for (const row of remaining.values()) changes.push({ before: row })
  return changes
}

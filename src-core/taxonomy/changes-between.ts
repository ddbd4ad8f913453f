import { keyedTables, type Change, type RowOf, type TableName } from './change'
import type { Taxonomy } from './model'

export const tableNames = [...keyedTables, 'links'] as const

/** What tells a row from the others of its table. Stored layers hold these keys. */
export function rowKey(row: RowOf<TableName>): string {
  return 'id' in row ? row.id : JSON.stringify([row.child, row.parent])
}

/** The row changes that turn one taxonomy into another. */
export function changesBetween(before: Taxonomy, after: Taxonomy): Change[] {
  return tableNames.flatMap((table) =>
    rowChanges(before[table] ?? [], after[table] ?? []).map((rows) => ({ table, ...rows }) as Change),
  )
}

type Row = RowOf<TableName>

function rowChanges(before: Row[], after: Row[]): { before?: Row; after?: Row }[] {
  const remaining = new Map(before.map((row) => [rowKey(row), row]))
  const changes: { before?: Row; after?: Row }[] = []
  for (const row of after) {
    const key = rowKey(row)
    const earlier = remaining.get(key)
    remaining.delete(key)
    if (!isSame(earlier, row)) changes.push({ before: earlier, after: row })
  }
  for (const row of remaining.values()) changes.push({ before: row })
  return changes
}

/** Equal as JSON, in any order of the fields: a row that has been through a schema comes back in the schema's. */
export function isSame(first: unknown, second: unknown): boolean {
  if (first === second) return true
  if (typeof first !== 'object' || typeof second !== 'object' || !first || !second) return false
  const [a, b] = [first, second] as Record<string, unknown>[]
  for (const key in a) if (!isSame(a[key], b[key])) return false
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false
  return true
}

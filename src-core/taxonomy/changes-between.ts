import type { Change } from './change'
import type { Link, Taxonomy } from './model'

/** The row changes that turn one taxonomy into another. */
export function changesBetween(before: Taxonomy, after: Taxonomy): Change[] {
  const byId = ({ id }: { id: string }): string => id
  const byEnds = ({ child, parent }: Link): string => JSON.stringify([child, parent])
  return [
    ...rowChanges(before.concepts, after.concepts, byId).map(
      (rows) => ({ table: 'concepts', ...rows }) as Change,
    ),
    ...rowChanges(before.links, after.links, byEnds).map((rows) => ({ table: 'links', ...rows }) as Change),
    ...rowChanges(before.retired, after.retired, byId).map(
      (rows) => ({ table: 'retired', ...rows }) as Change,
    ),
  ]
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

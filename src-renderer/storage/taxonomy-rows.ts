import type { Table } from 'dexie'
import { keyedTables, type Change, type RowOf, type TableName } from '@core/taxonomy/change'
import type { Metadata, Taxonomy } from '@core/taxonomy/model'
import { database, putAll, rowsOf, type Key } from './database'

// A taxonomy is its checkpoint, if it has one, overlaid by a row for each concept and link changed since.

type Row = RowOf<TableName>
const rowTables = [...keyedTables, 'links'] as const

/** IndexedDB takes seconds over tens of thousands of rows, so a larger change is written as one checkpoint. */
export const mostRowsAtOnce = 1000

function keyOf(projectId: string, row: Row): Key {
  return 'id' in row ? [projectId, row.id] : [projectId, row.child, row.parent]
}

export async function readRows(projectId: string, metadata: Metadata): Promise<Taxonomy> {
  const checkpoint = await database.checkpoints.get([projectId])
  const tables = await Promise.all(
    rowTables.map(async (name) => [
      name,
      await overlaid<Row>(projectId, database.table(name), checkpoint?.[name]),
    ]),
  )
  return { metadata, ...Object.fromEntries(tables) }
}

async function overlaid<Kind extends Row>(
  projectId: string,
  table: Table<Kind | 'removed', Key>,
  earlier: Kind[] = [],
): Promise<Kind[]> {
  const [keys, rows] = await Promise.all([
    rowsOf(table, projectId).primaryKeys(),
    rowsOf(table, projectId).toArray(),
  ])
  const changed = new Set(keys.map((key) => JSON.stringify(key)))
  return earlier
    .filter((row) => !changed.has(JSON.stringify(keyOf(projectId, row))))
    .concat(rows.filter((row) => row !== 'removed'))
}

/** Writes only the rows that the changes touch. */
export function writeChanges(projectId: string, changes: Change[]): Promise<unknown> {
  return Promise.all(
    rowTables.map((name) => {
      const own = changes.filter(({ table }) => table === name)
      const keys = own.map(({ before, after }) => keyOf(projectId, (after ?? before)!))
      return putAll(
        database.table(name),
        own.map(({ after }) => after ?? 'removed'),
        keys,
      )
    }),
  )
}

export function writeCheckpoint(projectId: string, { metadata, ...rows }: Taxonomy): Promise<unknown> {
  return Promise.all([
    database.checkpoints.put(rows, [projectId]),
    ...rowTables.map((name) => rowsOf(database.table(name), projectId).delete()),
  ])
}

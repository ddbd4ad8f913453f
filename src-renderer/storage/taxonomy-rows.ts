import type { Change } from '@core/taxonomy/change'
import type { Concept, Link, Metadata, RetiredConcept, Taxonomy } from '@core/taxonomy/model'
import { database, rowsOf, type Key } from './database'

type Row = Concept | Link | RetiredConcept
const rowTables = ['concepts', 'links', 'retired'] as const

function keyOf(projectId: string, row: Row): Key {
  return 'id' in row ? [projectId, row.id] : [projectId, row.child, row.parent]
}

export async function readRows(projectId: string, metadata: Metadata): Promise<Taxonomy> {
  const [concepts, links, retired] = await Promise.all([
    rowsOf(database.concepts, projectId).toArray(),
    rowsOf(database.links, projectId).toArray(),
    rowsOf(database.retired, projectId).toArray(),
  ])
  return { metadata, concepts, links, retired }
}

/** Writes only the rows that the changes touch, each in its last state. */
export function writeChanges(projectId: string, changes: Change[]): Promise<unknown> {
  return Promise.all(
    rowTables.flatMap((name) => {
      const last = new Map<string, { key: Key; row?: Row }>()
      for (const { table, before, after } of changes) {
        if (table !== name) continue
        const key = keyOf(projectId, (after ?? before)!)
        last.set(JSON.stringify(key), { key, row: after })
      }
      const put = [...last.values()].filter(({ row }) => row)
      const removed = [...last.values()].filter(({ row }) => !row)
      const keys = (entries: { key: Key }[]): Key[] => entries.map(({ key }) => key)
      const table = database.table<Row | undefined, Key>(name)
      return [
        put.length > 0 &&
          table.bulkPut(
            put.map(({ row }) => row),
            keys(put),
          ),
        removed.length > 0 && table.bulkDelete(keys(removed)),
      ]
    }),
  )
}

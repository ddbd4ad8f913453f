// Each project is migrated in a transaction of its own. One that is interrupted stays whole in format 1, and
// one that is damaged does not hold up the others.
import type { Table } from 'dexie'
import { format1ContentsSchema, format1VersionSchema, migrateProject } from '@core/project/format-1'
import type { Project } from '@core/project/model'
import { database, rowsOf, writing, type Key } from './database'
import { deleteRows, putRows, readRow, readVersions } from './project-rows'

type Row = { id: string } | { child: string; parent: string }

const table = <Value>(name: string): Table<Value, Key> => database.table<Value, Key>(name)

export function isOld(project: Project): boolean {
  return !('layers' in project)
}

export async function migrateAll(onStart: () => void): Promise<void> {
  for (const { id } of (await database.projects.toArray()).filter(isOld)) {
    onStart()
    // Opening the project tries again, and then offers its backup.
    await migrateIfOld(id).catch(() => {})
  }
}

export async function migrateIfOld(id: string): Promise<void> {
  const project = await readRow(database.projects, [id])
  if (!isOld(project)) return
  const checkpoint = await readIfStored<Record<string, Row[]>>('checkpoints', [id], {})
  const contents = format1ContentsSchema.parse({
    project,
    terms: await readIfStored('terms', [id], []),
    taxonomy: {
      metadata: project.metadata,
      concepts: await overlaid(id, 'concepts', checkpoint.concepts),
      links: await overlaid(id, 'links', checkpoint.links),
      retired: await overlaid(id, 'retired', checkpoint.retired),
    },
    log: await rowsOf(database.log, id).toArray(),
  })
  const versions = (async function* () {
    for (const version of await readVersions(id)) {
      yield format1VersionSchema.parse({
        ...version,
        taxonomy: await readRow(table('snapshots'), [id, version.id]),
      })
    }
  })()
  const migrated = await migrateProject(contents, versions)
  const attachments: Record<string, Uint8Array> = {}
  for (const key of await rowsOf(table('evidence'), id).primaryKeys()) {
    attachments[key[1]] = await readRow(table<Uint8Array>('evidence'), key)
  }
  await writing(async () => {
    // Another call may have migrated it while this one was reading.
    if (!isOld(await readRow(database.projects, [id]))) return
    await deleteRows(id)
    await putRows(id, { ...migrated, attachments })
  })
}

/** A damaged row may read as nothing, which must not pass for an empty one. */
async function readIfStored<Value>(name: string, key: Key, otherwise: Value): Promise<Value> {
  return (await rowsOf(table(name), key[0]).count()) > 0 ? readRow(table<Value>(name), key) : otherwise
}

/** A taxonomy was a checkpoint, overlaid by a row for each concept and link that had changed since. */
async function overlaid(id: string, name: string, earlier: Row[] = []): Promise<Row[]> {
  const stored = table<Row | 'removed'>(name)
  const changed = new Set((await rowsOf(stored, id).primaryKeys()).map((key) => JSON.stringify(key)))
  return earlier
    .filter((row) => !changed.has(JSON.stringify('id' in row ? [id, row.id] : [id, row.child, row.parent])))
    .concat((await rowsOf(stored, id).toArray()).filter((row) => row !== 'removed'))
}

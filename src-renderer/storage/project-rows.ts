// Reads and writes of one project's rows. Writes must be made inside `writing`.
import type { Table } from 'dexie'
import { partsInUse } from '@core/project/archive'
import type { Layer, Version } from '@core/project/model'
import type { ProjectWrite } from '@core/project/open-project'
import { database, padded, projectTables, putAll, rowsOf, type Key } from './database'

export async function putRows(id: string, write: ProjectWrite): Promise<void> {
  const { project, layers, recent, versions = [], removedVersion, attachments = {}, log } = write
  if (layers) await rowsOf(database.recent, id).delete()
  await Promise.all([
    log && append(database.log, id, log),
    recent && append(database.recent, id, [recent]),
    project && database.projects.put(project, [id]),
    ...(layers ?? []).map((layer) => database.layers.put(layer, [id, layer.id])),
    ...versions.map((version) => database.versions.put(version, [id, version.id])),
    removedVersion && database.versions.delete([id, removedVersion]),
    ...Object.entries(attachments).map(([key, bytes]) => database.attachments.put(bytes, [id, key])),
  ])
  if (layers || removedVersion || write.attachments) await dropUnused(id)
}

export function deleteRows(id: string, tables = projectTables()): Promise<unknown> {
  return Promise.all(tables.map((table) => rowsOf(table, id).delete()))
}

async function append<Row extends { id: string }>(
  table: Table<Row, Key>,
  id: string,
  rows: Row[],
): Promise<void> {
  const [last] = await rowsOf(table, id).reverse().limit(1).primaryKeys()
  const next = last ? Number(last[1]) + 1 : 0
  await putAll(
    table,
    rows,
    rows.map((row, offset) => [id, padded(next + offset), row.id]),
  )
}

async function dropUnused(id: string): Promise<void> {
  const used = partsInUse((await database.projects.get([id]))!, await readVersions(id))
  for (const name of ['layers', 'attachments'] as const) {
    const table = database.table<unknown, Key>(name)
    const keys = await rowsOf(table, id).primaryKeys()
    await table.bulkDelete(keys.filter(([, key]) => !used[name].has(key)))
  }
}

/** Oldest first. */
export function readVersions(id: string): Promise<Version[]> {
  return rowsOf(database.versions, id).sortBy('createdAt')
}

export class MissingRowError extends Error {
  constructor() {
    super('A part of the project is missing from the database.')
  }
}

export async function readRow<Row>(table: Table<Row, Key>, key: Key): Promise<Row> {
  const row = await table.get(key)
  if (!row) throw new MissingRowError()
  return row
}

export function readLayers(id: string, layerIds: string[]): Promise<Layer[]> {
  return Promise.all(layerIds.map((layerId) => readRow(database.layers, [id, layerId])))
}

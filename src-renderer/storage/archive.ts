import { partsInUse } from '@core/project/archive'
import type { ProjectParts } from '@core/project/backup'
import { mergeLayers } from '@core/project/layers'
import type { ProjectArchive } from '@core/project/model'
import { database, padded, reading, rowsOf } from './database'
import { migrateIfOld } from './format-1'
import { deleteRows, MissingRowError, putRows, readRow, readVersions } from './project-rows'
import { writeClosed } from './project-store'

/**
 * Runs `use` on the project as of one moment. Writes wait for a transaction, so the large parts, which never
 * change, are each read later. If one has been dropped meanwhile, it starts again.
 */
export async function withParts<Result>(
  id: string,
  use: (parts: ProjectParts) => Promise<Result>,
): Promise<Result> {
  for (let lastUsed; ;) {
    const { parts, used } = await readParts(id)
    try {
      return await use(parts)
    } catch (error) {
      if (!(error instanceof MissingRowError) || used === lastUsed) throw error
      lastUsed = used
    }
  }
}

async function readParts(id: string): Promise<{ parts: ProjectParts; used: string }> {
  const [project, versions, recent, logKeys, attachmentKeys] = await reading(() =>
    Promise.all([
      readRow(database.projects, [id]),
      readVersions(id),
      rowsOf(database.recent, id).toArray(),
      rowsOf(database.log, id).primaryKeys(),
      rowsOf(database.attachments, id).primaryKeys(),
    ]),
  )
  const top = recent.length > 0 ? mergeLayers(recent) : undefined
  const parts: ProjectParts = {
    project: top ? { ...project, layers: [...project.layers, top.id] } : project,
    versions,
    entryIds: logKeys.map((key) => key[2]),
    attachmentIds: attachmentKeys.map((key) => key[1]),
    layer: async (layerId) => (layerId === top?.id ? top : readRow(database.layers, [id, layerId])),
    attachment: (attachmentId) => readRow(database.attachments, [id, attachmentId]),
    entries: (from, to) =>
      database.log
        .where(':id')
        .between([id, padded(from)], [id, padded(to)])
        .toArray(),
  }
  return { parts, used: [...partsInUse(project, versions).layers, ...parts.attachmentIds].join() }
}

/** Everything of one project, as of one moment. */
export async function readArchive(id: string): Promise<ProjectArchive> {
  await migrateIfOld(id)
  return withParts(id, async (parts) => {
    const { project, versions } = parts
    const log = await parts.entries(0, parts.entryIds.length)
    const archive: ProjectArchive = { project, versions, log, layers: [], attachments: {} }
    for (const key of partsInUse(project, versions).layers) archive.layers.push(await parts.layer(key))
    for (const key of parts.attachmentIds) archive.attachments[key] = await parts.attachment(key)
    return archive
  })
}

/** Adds the project, under a new ID if its own is taken, so that nothing is overwritten. Answers the ID. */
export async function addArchive(archive: ProjectArchive): Promise<string> {
  const id = (await database.projects.get([archive.project.id])) ? crypto.randomUUID() : archive.project.id
  await writeClosed(id, () => putRows(id, { ...archive, project: { ...archive.project, id } }))
  return id
}

/** Puts the archive in the place of whatever is stored under its ID. */
export function replaceWithArchive(archive: ProjectArchive): Promise<void> {
  const { id } = archive.project
  return writeClosed(id, async () => {
    await deleteRows(id)
    await putRows(id, archive)
  })
}

/** Writes the archive's copy over each stored row that never changes. Later work stays as it is. */
export function mendFromArchive({
  project: { id },
  layers,
  attachments,
  log,
}: ProjectArchive): Promise<void> {
  return writeClosed(id, async () => {
    const copies = {
      layers: new Map<string, unknown>(layers.map((layer) => [layer.id, layer])),
      attachments: new Map(Object.entries(attachments)),
      log: new Map(log.map((entry) => [entry.id, entry])),
    }
    for (const [name, byId] of Object.entries(copies)) {
      const table = database.table<unknown, string[]>(name)
      const keys = (await rowsOf(table, id).primaryKeys()).filter((key) => byId.has(key.at(-1)!))
      await Promise.all(keys.map((key) => table.put(byId.get(key.at(-1)!), key)))
    }
  })
}

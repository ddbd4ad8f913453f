import { InputError } from '@core/input-error'
import type { Project } from '@core/project/model'
import type { StoredProject } from '@core/project/open-project'
import type { ProjectStore } from '@core/project/store'
import { database, reading, rowsOf, writing } from './database'
import { migrateIfOld } from './format-1'
import { deleteRows, putRows, readLayers, readRow, readVersions } from './project-rows'

/** After a restart, undo reaches back over so many entries of the log. */
const entriesForUndo = 1000

const writeListeners: ((id: string) => void)[] = []
/** For each project, the one store that may write to it. */
const writers = new Map<string, ProjectStore>()

/** The most recently changed first. */
export async function listProjects(): Promise<Project[]> {
  return (await database.projects.toArray()).sort((a, b) => b.updatedAt - a.updatedAt)
}

export async function readProject(id: string): Promise<StoredProject> {
  await migrateIfOld(id)
  return reading(async () => {
    const project = await readRow(database.projects, [id])
    const [layers, recent, versions, log] = await Promise.all([
      readLayers(id, project.layers),
      rowsOf(database.recent, id).toArray(),
      readVersions(id),
      rowsOf(database.log, id).reverse().limit(entriesForUndo).toArray(),
    ])
    return { project, layers, recent, versions, log: log.reverse() }
  })
}

/** A write builds on what its session has in memory, so any earlier store of the project may write no more. */
export function claimStore(id: string, onDamage: (id: string) => void): ProjectStore {
  const checked = <Result>(read: Promise<Result>): Promise<Result> =>
    read.catch((cause) => {
      onDamage(id)
      throw new InputError('A part of this project cannot be read from the database.', { cause })
    })
  const store: ProjectStore = {
    isClosed: () => writers.get(id) !== store,
    write: (write) => writeTo(id, () => putRows(id, write)),
    layers: (layerIds) => checked(readLayers(id, layerIds)),
    attachment: (attachmentId) => checked(readAttachment(id, attachmentId)),
    log: () => checked(rowsOf(database.log, id).toArray()),
  }
  writers.set(id, store)
  return store
}

/** A damaged row may read as nothing, which must not pass for one that has been dropped. */
function readAttachment(id: string, attachmentId: string): Promise<Uint8Array | undefined> {
  const key = [id, attachmentId]
  return reading(async () =>
    (await database.attachments.where(':id').equals(key).count()) > 0
      ? readRow(database.attachments, key)
      : undefined,
  )
}

/** The listener gets the ID of each project that has been written to. */
export function onProjectWritten(listener: (id: string) => void): void {
  writeListeners.push(listener)
}

async function writeTo(id: string, work: () => Promise<unknown>): Promise<void> {
  await writing(work)
  for (const listener of writeListeners) listener(id)
}

/** Writes to a project that is not open. */
export function writeClosed(id: string, work: () => Promise<unknown>): Promise<void> {
  writers.delete(id)
  return writeTo(id, work)
}

export async function changeProject(id: string, changed: Partial<Project>): Promise<void> {
  let project: Project | undefined
  await writeClosed(id, async () => {
    project = await database.projects.get([id])
    if (project) await database.projects.put({ ...project, ...changed }, [id])
  })
  if (!project) throw new InputError('That project has been deleted for good.')
}

export function eraseProject(id: string): Promise<void> {
  writers.delete(id)
  return writing(() => deleteRows(id))
}

import type { LogEntry, Project, Version } from '@core/project/model'
import type { Change } from '@core/taxonomy/change'
import type { Taxonomy } from '@core/taxonomy/model'
import type { ListedTerm } from '@core/project/model'
import { database, projectTables, putAll, reading, rowsOf, writing } from './database'
import { readRows, writeChanges, writeCheckpoint } from './taxonomy-rows'

export interface StoredProject {
  project: Project
  terms: ListedTerm[]
  taxonomy: Taxonomy
  /** Oldest first. */
  versions: Version[]
}

/** What one transaction writes to a project. */
export interface ProjectWrite {
  project?: Project
  terms?: ListedTerm[]
  changes?: Change[]
  /** Takes the place of all rows. */
  checkpoint?: Taxonomy
  versions?: (Version & { taxonomy: Taxonomy })[]
  removedVersion?: string
  evidence?: Record<string, Uint8Array>
  /** Appended. */
  log?: LogEntry[]
}

/** The most recently changed first. */
export async function listProjects(): Promise<Project[]> {
  return (await database.projects.toArray()).sort((a, b) => b.updatedAt - a.updatedAt)
}

export function readProject(id: string): Promise<StoredProject> {
  return reading(async () => {
    const project = await database.projects.get([id])
    if (!project) throw new Error('That project is no longer in the database.')
    const [terms = [], taxonomy, versions] = await Promise.all([
      database.terms.get([id]),
      readRows(id, project.metadata),
      rowsOf(database.versions, id).sortBy('createdAt'),
    ])
    return { project, terms, taxonomy, versions }
  })
}

const writeListeners: ((id: string) => void)[] = []

/** The listener gets the ID of each project that has been written to. */
export function onProjectWritten(listener: (id: string) => void): void {
  writeListeners.push(listener)
}

export async function writeProject(id: string, write: ProjectWrite): Promise<void> {
  const { project, terms, changes, checkpoint, versions = [], removedVersion, evidence = {}, log } = write
  await writing(async () => {
    await Promise.all([
      log && appendToLog(id, log),
      project && database.projects.put(project, [id]),
      terms && database.terms.put(terms, [id]),
      checkpoint && writeCheckpoint(id, checkpoint),
      changes && writeChanges(id, changes),
      ...versions.flatMap(({ taxonomy, ...version }) => [
        database.versions.put(version, [id, version.id]),
        database.snapshots.put(taxonomy, [id, version.id]),
      ]),
      removedVersion && database.versions.delete([id, removedVersion]),
      removedVersion && database.snapshots.delete([id, removedVersion]),
      ...Object.entries(evidence).map(([key, bytes]) => database.evidence.put(bytes, [id, key])),
    ])
    if (write.evidence || removedVersion) await dropUnusedEvidence(id)
  })
  for (const listener of writeListeners) listener(id)
}

async function appendToLog(id: string, entries: LogEntry[]): Promise<void> {
  const [last] = await rowsOf(database.log, id).reverse().limit(1).primaryKeys()
  const next = last ? Number(last[1]) + 1 : 0
  await putAll(
    database.log,
    entries,
    entries.map((_, offset) => [id, String(next + offset).padStart(12, '0')]),
  )
}

async function dropUnusedEvidence(id: string): Promise<void> {
  const users = [await database.projects.get([id]), ...(await rowsOf(database.versions, id).toArray())]
  const keys = await rowsOf(database.evidence, id).primaryKeys()
  await database.evidence.bulkDelete(
    keys.filter(([, key]) => !users.some((user) => user?.evidenceId === key)),
  )
}

export function eraseProject(id: string): Promise<void> {
  return writing(() => Promise.all(projectTables().map((table) => rowsOf(table, id).delete())))
}

export async function readSnapshot(id: string, versionId: string): Promise<Taxonomy> {
  const taxonomy = await database.snapshots.get([id, versionId])
  if (!taxonomy) throw new Error('That version is no longer in the database.')
  return taxonomy
}

export function readEvidence(id: string, evidenceId: string): Promise<Uint8Array | undefined> {
  return database.evidence.get([id, evidenceId])
}

/** Oldest first. */
export function readLog(id: string): Promise<LogEntry[]> {
  return rowsOf(database.log, id).toArray()
}

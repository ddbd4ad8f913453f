import type { ProjectArchive } from '@core/project/model'
import { database, reading, rowsOf } from './database'
import { readLog, readProject, writeProject } from './project-store'

/** Everything of one project, as of one moment. */
export async function readArchive(id: string): Promise<ProjectArchive> {
  const [{ versions, ...stored }, log, evidenceKeys] = await reading(() =>
    Promise.all([readProject(id), readLog(id), rowsOf(database.evidence, id).primaryKeys()]),
  )
  // Writes wait for a transaction. Snapshots and evidence are large and never change, so each has its own.
  const archive: ProjectArchive = { ...stored, versions: [], log, evidence: {} }
  for (const version of versions) {
    const taxonomy = await reading(() => database.snapshots.get([id, version.id]))
    if (!taxonomy) return readAgain(id, version.id)
    archive.versions.push({ ...version, taxonomy })
  }
  for (const key of evidenceKeys) {
    const bytes = await reading(() => database.evidence.get(key))
    if (!bytes) return readArchive(id)
    archive.evidence[key[1]] = bytes
  }
  return archive
}

/** A snapshot may be missing only because its version was deleted meanwhile. */
async function readAgain(id: string, versionId: string): Promise<ProjectArchive> {
  if (await database.versions.get([id, versionId])) throw new Error('A version is missing from the database.')
  return readArchive(id)
}

/** Adds the project, under a new ID if its own is taken, so that nothing is overwritten. Answers the ID. */
export async function addArchive({ project, taxonomy, ...rest }: ProjectArchive): Promise<string> {
  const id = (await database.projects.get([project.id])) ? crypto.randomUUID() : project.id
  await writeProject(id, {
    ...rest,
    project: { ...project, id },
    checkpoint: taxonomy,
  })
  return id
}

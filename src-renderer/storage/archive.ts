import type { ProjectArchive } from '@core/project/model'
import { database, reading, rowsOf } from './database'
import { readLog, readProject, readSnapshot, writeProject } from './project-store'

/** Everything of one project, as of one moment. */
export function readArchive(id: string): Promise<ProjectArchive> {
  return reading(async () => {
    const { versions, ...stored } = await readProject(id)
    const evidence: ProjectArchive['evidence'] = {}
    await rowsOf(database.evidence, id).each((bytes, { primaryKey }) => (evidence[primaryKey[1]] = bytes))
    return {
      ...stored,
      versions: await Promise.all(
        versions.map(async (version) => ({ ...version, taxonomy: await readSnapshot(id, version.id) })),
      ),
      log: await readLog(id),
      evidence,
    }
  })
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

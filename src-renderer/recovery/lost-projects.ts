import type { Backup } from '@core/bridge/bridge'
import { messageOf } from '@core/input-error'
import type { ProjectArchive } from '@core/project/model'
import { runJob } from '../state/jobs'

/** A project that has backups but is not in the database. */
export interface LostProject {
  id: string
  /** Its newest backup that can be read. */
  found?: { archive: ProjectArchive; savedAt: number }
  /** Why the newest backup could not be read. */
  problem?: string
}

export async function findLostProjects(presentIds: string[]): Promise<LostProject[]> {
  const backups = await window.espalier.listBackups()
  const lostIds = new Set(backups.map(({ projectId }) => projectId).filter((id) => !presentIds.includes(id)))
  const lost: LostProject[] = []
  for (const id of lostIds) lost.push(await readNewest(id, backups))
  return lost
}

async function readNewest(id: string, backups: Backup[]): Promise<LostProject> {
  let problem: string | undefined
  for (const { file, savedAt } of backups.filter(({ projectId }) => projectId === id)) {
    try {
      return { id, found: { archive: await runJob('readProject', { file }), savedAt }, problem }
    } catch (error) {
      problem ??= messageOf(error)
    }
  }
  return { id, problem }
}

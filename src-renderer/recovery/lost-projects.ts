import type { Backup } from '@core/bridge/bridge'
import { messageOf } from '@core/input-error'
import type { Project, ProjectArchive } from '@core/project/model'
import { runJob } from '../state/jobs'
import { addArchive, mendFromArchive, readArchive, replaceWithArchive } from '../storage/archive'
import { formatTime } from '../ui/time'

/** A project of which the backups hold more than the database can give. */
export interface LostProject {
  id: string
  /** It is not in the database, or is there without its latest changes, or cannot be read. */
  fault: 'missing' | 'behind' | 'damaged'
  /** What the database has of it. */
  stored?: Project
  /** Its newest backup that can be read. */
  found?: { archive: ProjectArchive; savedAt: number }
  /** Why the newest backup could not be read. */
  problem?: string
}

export async function readBackup({ projectId, savedAt }: Backup): Promise<ProjectArchive> {
  return runJob('readBackup', { files: await window.espalier.backupFiles(projectId, savedAt) })
}

export async function findLostProjects(projects: Project[]): Promise<LostProject[]> {
  const backups = await window.espalier.listBackups()
  const lost: LostProject[] = []
  for (const id of new Set(backups.map(({ projectId }) => projectId))) {
    const stored = projects.find((project) => project.id === id)
    const own = backups.filter(({ projectId }) => projectId === id)
    if (!stored) {
      lost.push({ id, fault: 'missing', ...(await newestReadable(own)) })
      continue
    }
    // A backup of format 1 has to be read to tell how far it goes.
    const lastKnown = own.findIndex(({ updatedAt = Infinity }) => updatedAt <= stored.updatedAt)
    const { found, problem } = await newestReadable(lastKnown < 0 ? own : own.slice(0, lastKnown), stored)
    if (found) lost.push({ id, fault: 'behind', stored, found, problem })
  }
  return lost
}

export async function findBackupOfDamaged(stored: Project): Promise<LostProject> {
  const own = (await window.espalier.listBackups()).filter(({ projectId }) => projectId === stored.id)
  return { id: stored.id, fault: 'damaged', stored, ...(await newestReadable(own)) }
}

/** The backup that is found no longer rolls off, so the work stays safe even if the offer is turned down. */
async function newestReadable(
  backups: Backup[],
  aheadOf?: Project,
): Promise<Pick<LostProject, 'found' | 'problem'>> {
  let problem: string | undefined
  for (const backup of backups) {
    const { projectId, savedAt } = backup
    const archive = await readBackup(backup).catch((error) => void (problem ??= messageOf(error)))
    if (!archive) continue
    if (aheadOf && archive.project.updatedAt <= aheadOf.updatedAt) break
    await window.espalier.keepBackup(projectId, savedAt)
    return { found: { archive, savedAt }, problem }
  }
  return { problem }
}

/** Answers the project's ID. No decision that the database can still give is overwritten. */
export async function restoreProject({ id, fault, found }: LostProject): Promise<string> {
  const { archive, savedAt } = found!
  if (fault === 'missing') return addArchive(archive)
  await mendFromArchive(archive)
  const mended = await readArchive(id).catch(() => undefined)
  if (mended && mended.project.updatedAt >= archive.project.updatedAt) return id
  const lastEntry = mended?.log.at(-1)
  if (lastEntry && !archive.log.some((entry) => entry.id === lastEntry.id)) return addCopy(archive, savedAt)
  await replaceWithArchive(archive)
  return id
}

/** Adds a backup as a project of its own, and answers its ID. */
export function addCopy(archive: ProjectArchive, savedAt: number): Promise<string> {
  const project = { ...archive.project, copyNote: `backup of ${formatTime(savedAt)}`, trashedAt: undefined }
  return addArchive({ ...archive, project })
}

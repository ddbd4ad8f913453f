import type { Outcome } from '@core/bridge/bridge'
import { messageOf } from '@core/input-error'
import type { Project } from '@core/project/model'
import { notices } from '../state/notices.svelte'
import { listProjects } from '../storage/project-store'

// In milliseconds.
const betweenLooks = 1000
/** A backup waits for so long a pause in the work, unless it is overdue. */
const pause = 2000
const overdueAfter = 120_000
const leastRest = 15_000
/** A project rests for this many times as long as its backup took, so that a large one is packed less often. */
const restPerWork = 20

interface Standing {
  /** The project's row when it was last backed up. */
  row?: string
  restUntil: number
  failing?: boolean
}

/** Keeps a backup of every project that changes, for as long as the page lives. */
export async function keepBackups(): Promise<never> {
  const standings = await storedStandings().catch(() => new Map<string, Standing>())
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, betweenLooks))
    // A database that cannot be read is reported by whatever the curator does next.
    for (const project of await listProjects().catch(() => [])) {
      const standing = standings.get(project.id) ?? { restUntil: Date.now() }
      standings.set(project.id, isDue(project, standing) ? await backUp(project, standing) : standing)
    }
  }
}

async function storedStandings(): Promise<Map<string, Standing>> {
  const [projects, backups] = await Promise.all([listProjects(), window.espalier.listBackups()])
  const isBackedUp = ({ id, updatedAt }: Project): boolean =>
    backups.some(({ projectId, savedAt }) => projectId === id && savedAt > updatedAt)
  return new Map(
    projects
      .filter(isBackedUp)
      .map((project) => [project.id, { row: JSON.stringify(project), restUntil: Date.now() }]),
  )
}

function isDue(project: Project, { row, restUntil }: Standing): boolean {
  const now = Date.now()
  if (row === JSON.stringify(project) || now < restUntil) return false
  return Math.abs(now - project.updatedAt) >= pause || now - restUntil >= overdueAfter
}

async function backUp(project: Project, last: Standing): Promise<Standing> {
  const start = Date.now()
  const restUntil = (): number => Date.now() + Math.max(leastRest, restPerWork * (Date.now() - start))
  try {
    // The target is dated first, so that a backup holds every change from before its date.
    const target = await window.espalier.backupTarget(project.id)
    valueOf(await window.espalier.writeFile(target, valueOf(await pack(project.id))))
    return { row: JSON.stringify(project), restUntil: restUntil() }
  } catch (error) {
    const wasDeleted = (await listProjects().catch(() => [project])).every(({ id }) => id !== project.id)
    if (!last.failing && !wasDeleted) {
      const text = `The backup of “${project.metadata.title}” failed, and will be tried again. ${messageOf(error)}`
      notices.show({ text, tone: 'danger' })
    }
    return { row: last.row, restUntil: restUntil(), failing: true }
  }
}

function pack(projectId: string): Promise<Outcome<Uint8Array>> {
  const worker = new Worker(new URL('./backup-worker.ts', import.meta.url), { type: 'module' })
  return new Promise<Outcome<Uint8Array>>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data)
    worker.onerror = ({ message }) => reject(new Error(message))
    worker.postMessage(projectId)
  }).finally(() => worker.terminate())
}

function valueOf<Value>(outcome: Outcome<Value>): Value {
  if (outcome.status === 'done') return outcome.value
  throw new Error(outcome.status === 'failed' ? outcome.message : 'It was cancelled.')
}

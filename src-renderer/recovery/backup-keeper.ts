import type { Outcome } from '@core/bridge/bridge'
import { messageOf } from '@core/input-error'
import { attempt, notices } from '../state/notices.svelte'
import { listProjects, onProjectWritten } from '../storage/project-store'

// In milliseconds.
/** A backup waits for so long a pause in the work, unless it is overdue. */
const pause = 2000
const overdueAfter = 120_000
const leastRest = 15_000
/** A project rests for this many times as long as its backup took, so that a large one is packed less often. */
const restPerWork = 20

const schedules = new Map<string, BackupSchedule>()
/** Backups are made one at a time. */
let lastBackup = Promise.resolve()

/** Keeps a backup of every project that changes, for as long as the page lives. */
export function keepBackups(): void {
  onProjectWritten(noteChange)
  window.espalier.onClosing(() => {
    for (const schedule of schedules.values()) schedule.backUpNow()
    return lastBackup
  })
  void attempt(async () => {
    const [projects, backups] = await Promise.all([listProjects(), window.espalier.listBackups()])
    for (const { id, updatedAt } of projects) {
      if (!backups.some(({ projectId, savedAt }) => projectId === id && savedAt > updatedAt)) noteChange(id)
    }
  })
}

function noteChange(projectId: string): void {
  if (!schedules.has(projectId)) schedules.set(projectId, new BackupSchedule(projectId))
  schedules.get(projectId)!.noteChange()
}

class BackupSchedule {
  /** When the oldest change that is in no backup was made. */
  private changedAt?: number
  private restUntil = 0
  private timer?: ReturnType<typeof setTimeout>
  private failing = false

  constructor(private readonly projectId: string) {}

  noteChange(): void {
    const now = performance.now()
    this.changedAt ??= now
    const due = Math.max(this.restUntil, Math.min(now + pause, this.changedAt + overdueAfter))
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.backUpNow(), due - now)
  }

  backUpNow(): void {
    lastBackup = lastBackup.then(() => this.backUp())
  }

  private async backUp(): Promise<void> {
    if (this.changedAt === undefined) return
    const start = performance.now()
    this.changedAt = undefined
    this.restUntil = start + leastRest
    try {
      // The target is dated first, so that a backup holds every change from before its date.
      const target = await window.espalier.backupTarget(this.projectId)
      valueOf(await window.espalier.writeFile(target, valueOf(await pack(this.projectId))))
      this.restUntil = start + Math.max(leastRest, restPerWork * (performance.now() - start))
      this.failing = false
    } catch (error) {
      const wasDeleted = (await listProjects().catch(() => undefined))?.every(
        ({ id }) => id !== this.projectId,
      )
      if (wasDeleted) return
      const text = `A backup could not be made, and will be tried again. ${messageOf(error)}`
      if (!this.failing) notices.show({ text, tone: 'danger' })
      this.failing = true
      this.noteChange()
    }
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

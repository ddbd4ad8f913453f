import { messageOf } from '@core/input-error'
import { attempt, notices } from '../state/notices.svelte'
import { isOld } from '../storage/format-1'
import { listProjects, onProjectWritten } from '../storage/project-store'
import type { PackerMessage } from './backup-worker'

// In milliseconds.
/** A backup waits for so long a pause in the work, unless it is overdue. */
const pause = 2000
const overdueAfter = 120_000
const rest = 15_000

const schedules = new Map<string, BackupSchedule>()
/** Backups are made one at a time. */
let lastBackup = Promise.resolve()

/** Keeps a backup of every project that changes, for as long as the page lives. */
export function keepBackups(): void {
  onProjectWritten(noteChange)
  void attempt(async () => {
    const [projects, backups] = await Promise.all([listProjects(), window.espalier.listBackups()])
    for (const { id, updatedAt } of projects) {
      if (!backups.some((each) => each.projectId === id && (each.updatedAt ?? 0) >= updatedAt)) noteChange(id)
    }
  })
}

/** Resolves when every change so far is in a backup, or its backup has failed. */
export function finishBackups(): Promise<void> {
  for (const schedule of schedules.values()) schedule.backUpNow()
  return lastBackup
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
    this.changedAt = undefined
    this.restUntil = performance.now() + rest
    try {
      if (await this.isDue()) await writeBackup(this.projectId)
      this.failing = false
    } catch (error) {
      if (!(await this.isDue().catch(() => true))) return
      const text = `A backup could not be made, and will be tried again. ${messageOf(error)}`
      if (!this.failing) notices.show({ text, tone: 'danger' })
      this.failing = true
      this.noteChange()
    }
  }

  /** A project may have been deleted. One that is still in format 1 has not changed since its own backups. */
  private async isDue(): Promise<boolean> {
    return (await listProjects()).some((project) => project.id === this.projectId && !isOld(project))
  }
}

function writeBackup(projectId: string): Promise<void> {
  const { espalier } = window
  const worker = new Worker(new URL('./backup-worker.ts', import.meta.url), { type: 'module' })
  return new Promise<void>((resolve, reject) => {
    const serve = async (message: PackerMessage): Promise<void> => {
      if (message.type === 'failed') throw new Error(message.message)
      if (message.type === 'done') return resolve(espalier.finishBackup(projectId, message.manifest))
      worker.postMessage(
        await (message.type === 'which'
          ? espalier.missingBackupParts(projectId, message.names)
          : espalier.writeBackupPart(projectId, message.name, message.bytes)),
      )
    }
    worker.onmessage = ({ data }) => serve(data).catch(reject)
    worker.onerror = ({ message }) => reject(new Error(message))
    worker.postMessage(projectId)
  }).finally(() => worker.terminate())
}

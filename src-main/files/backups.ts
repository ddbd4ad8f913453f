import { existsSync } from 'node:fs'
import { mkdir, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Backup } from '@core/bridge/bridge'
import type { FileRef } from '@core/io/file'
import type { FileTokens } from './file-tokens'

const minute = 60_000
const hour = 60 * minute
/** Kept are the latest backup of each of so many periods: moments, hours and days on which there was work. */
const periods = [
  { length: 1, count: 3 },
  { length: hour, count: 4 },
  { length: 24 * hour, count: 7 },
]

/** Which of the times, given newest first, to keep. */
function timesToKeep(times: number[]): Set<number> {
  const kept = new Set<number>()
  for (const { length, count } of periods) {
    const periodOf = (time: number): number => Math.floor(time / length)
    const latest = times.filter((time, at) => at === 0 || periodOf(time) !== periodOf(times[at - 1]))
    for (const time of latest.slice(0, count)) kept.add(time)
  }
  return kept
}

/** Project files outside the database: a folder a project, a file a moment. */
export class Backups {
  constructor(
    private readonly folder: string,
    private readonly tokens: FileTokens,
  ) {}

  /** Only finished backups count in the rolling, so writes that keep failing push none of them out. */
  async nextTarget(projectId: string): Promise<FileRef> {
    const folder = join(this.folder, projectId)
    await mkdir(folder, { recursive: true })
    const times = await this.timesOf(projectId)
    const kept = new Set([...timesToKeep(times)].map(fileName))
    for (const name of await readdir(folder)) {
      // This also clears what a crash left half written.
      if (backupName.test(name) && !kept.has(name)) await rm(join(folder, name), { force: true })
    }
    // The clock may have been set back, and the latest backup must still sort last.
    return this.tokens.grant(join(folder, fileName(Math.max(Date.now(), (times[0] ?? 0) + 1))), 'write')
  }

  async list(): Promise<Backup[]> {
    if (!existsSync(this.folder)) return []
    const backups: Backup[] = []
    for (const entry of await readdir(this.folder, { withFileTypes: true })) {
      if (!entry.isDirectory()) continue
      for (const savedAt of await this.timesOf(entry.name)) {
        const file = this.tokens.grant(join(this.folder, entry.name, fileName(savedAt)), 'read')
        backups.push({ file, projectId: entry.name, savedAt })
      }
    }
    return backups.sort((a, b) => b.savedAt - a.savedAt)
  }

  delete(projectId: string): Promise<void> {
    return rm(join(this.folder, projectId), { recursive: true, force: true })
  }

  private async timesOf(projectId: string): Promise<number[]> {
    const names = (await readdir(join(this.folder, projectId))).filter((name) => name.endsWith('.espalier'))
    const times = names.map((name) => Date.parse(name.replace(backupName, '$1:$2:$3')))
    return times.filter((time, at) => !isNaN(time) && fileName(time) === names[at]).sort((a, b) => b - a)
  }
}

const backupName = /^([\d-]{10}T\d\d)-(\d\d)-([\d.]{6}Z)\.espalier(\.\d+)?$/

/** Windows allows no colon in a name. */
function fileName(time: number): string {
  return `${new Date(time).toISOString().replaceAll(':', '-')}.espalier`
}

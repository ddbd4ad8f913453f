import { createReadStream, existsSync } from 'node:fs'
import { mkdir, readdir, readFile, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import * as z from 'zod'
import type { Backup, BackupManifest } from '@core/bridge/bridge'
import { InputError } from '@core/input-error'
import type { FileRef } from '@core/io/file'
import { replaceFile } from '../host/files'
import type { FileTokens } from './file-tokens'

const hour = 3_600_000
/** Kept are the latest backup of each of so many periods: moments, five minutes, hours and days on which there was work. */
const periods = [
  { length: 1, count: 3 },
  { length: hour / 12, count: 4 },
  { length: hour, count: 4 },
  { length: 24 * hour, count: 7 },
]

export const partNameSchema = z.string().regex(/^[\w-]{1,150}$/)
export const manifestSchema = z.object({
  title: z.string(),
  updatedAt: z.number(),
  lastStep: z.string().optional(),
  parts: z.array(partNameSchema).min(1),
})

/** Its time, whether it is kept for good, and its kind: a manifest, or a whole project file of format 1. */
const backupName = /^([\d-]{10}T\d\d)-(\d\d)-([\d.]{6}Z)( kept)?\.(json|espalier)$/
/** What a crash leaves of a file that was being written. */
const halfWritten = /^[\d-]{10}T[\d.-]{12}Z\.(json|espalier)\.\d+$/

interface Stored {
  name: string
  savedAt: number
  kept: boolean
}

/** Copies outside the database: a folder a project, with a manifest a backup, and the parts that they share. */
export class Backups {
  /** The paths of the parts that were written or found whole since the app started. */
  private readonly sound = new Set<string>()

  constructor(
    private readonly folder: string,
    private readonly tokens: FileTokens,
  ) {}

  /** Those of the parts that must be written. One that has been damaged counts, since backups share it. */
  async missingParts(projectId: string, names: string[]): Promise<string[]> {
    const missing: string[] = []
    for (const name of names) {
      const path = this.partPath(projectId, name)
      if (existsSync(path) && (this.sound.has(path) || (await isWholeGzip(path)))) this.sound.add(path)
      else missing.push(name)
    }
    return missing
  }

  async writePart(projectId: string, name: string, bytes: Uint8Array): Promise<void> {
    const path = this.partPath(projectId, name)
    await mkdir(join(this.folder, projectId, 'parts'), { recursive: true })
    await replaceFile(path, 'The backup', bytes)
    this.sound.add(path)
  }

  /** Older backups roll off only now, so writes that keep failing push none of them out. */
  async finish(projectId: string, manifest: BackupManifest): Promise<void> {
    if ((await this.missingParts(projectId, manifest.parts)).length > 0) {
      throw new InputError('A part of the backup has gone from its folder.')
    }
    const [latest] = await this.stored(projectId)
    // The clock may have been set back, and the latest backup must still sort last.
    const time = new Date(Math.max(Date.now(), (latest?.savedAt ?? 0) + 1))
    // Windows allows no colon in a name.
    const path = join(this.folder, projectId, `${time.toISOString().replaceAll(':', '-')}.json`)
    await replaceFile(path, 'The backup', JSON.stringify(manifest))
    await this.thinOut(projectId)
  }

  async list(): Promise<Backup[]> {
    if (!existsSync(this.folder)) return []
    const backups: Backup[] = []
    for (const entry of await readdir(this.folder, { withFileTypes: true })) {
      if (!entry.isDirectory()) continue
      for (const { name, savedAt, kept } of await this.stored(entry.name)) {
        const { title, updatedAt, lastStep } = (await this.manifest(entry.name, name)) ?? {}
        backups.push({ projectId: entry.name, savedAt, kept, title, updatedAt, lastStep })
      }
    }
    return backups.sort((a, b) => b.savedAt - a.savedAt)
  }

  async files(projectId: string, savedAt: number): Promise<FileRef[]> {
    const { name } = await this.find(projectId, savedAt)
    if (name.endsWith('.espalier')) return [this.tokens.grant(join(this.folder, projectId, name), 'read')]
    const parts = (await this.manifest(projectId, name))?.parts
    const paths = (parts ?? []).map((part) => this.partPath(projectId, part))
    for (const path of paths) this.sound.delete(path)
    if (!parts || (await this.missingParts(projectId, parts)).length > 0) {
      throw new InputError('This backup is damaged or incomplete. Try an earlier one.')
    }
    return paths.map((path) => this.tokens.grant(path, 'read'))
  }

  /** Takes a backup out of the rolling. */
  async keep(projectId: string, savedAt: number): Promise<void> {
    const { name, kept } = await this.find(projectId, savedAt)
    const folder = join(this.folder, projectId)
    if (!kept) await rename(join(folder, name), join(folder, name.replace('Z.', 'Z kept.')))
  }

  delete(projectId: string): Promise<void> {
    return rm(join(this.folder, projectId), { recursive: true, force: true })
  }

  private async thinOut(projectId: string): Promise<void> {
    const folder = join(this.folder, projectId)
    const backups = await this.stored(projectId)
    const times = timesToKeep(backups.map(({ savedAt }) => savedAt))
    const used = new Set<string>()
    for (const { name, savedAt, kept } of backups) {
      if (!kept && !times.has(savedAt)) await rm(join(folder, name), { force: true })
      else for (const part of (await this.manifest(projectId, name))?.parts ?? []) used.add(`${part}.gz`)
    }
    for (const name of await readdir(folder)) if (halfWritten.test(name)) await rm(join(folder, name))
    for (const name of await readdir(join(folder, 'parts'))) {
      if (/\.gz(\.\d+)?$/.test(name) && !used.has(name)) await rm(join(folder, 'parts', name))
    }
  }

  /** Newest first. */
  private async stored(projectId: string): Promise<Stored[]> {
    return (await readdir(join(this.folder, projectId)))
      .filter((name) => backupName.test(name))
      .map((name) => ({
        name,
        savedAt: Date.parse(name.replace(backupName, '$1:$2:$3')),
        kept: name.includes('kept'),
      }))
      .filter(({ savedAt }) => !isNaN(savedAt))
      .sort((a, b) => b.savedAt - a.savedAt)
  }

  private async find(projectId: string, savedAt: number): Promise<Stored> {
    const found = (await this.stored(projectId)).find((backup) => backup.savedAt === savedAt)
    if (!found) throw new InputError('That backup has made way for a newer one.')
    return found
  }

  /** Undefined for a backup of format 1, and for a damaged one. A file that cannot be read just now throws. */
  private async manifest(projectId: string, name: string): Promise<BackupManifest | undefined> {
    if (!name.endsWith('.json')) return undefined
    try {
      return manifestSchema.parse(JSON.parse(await readFile(join(this.folder, projectId, name), 'utf8')))
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      if (code && code !== 'ENOENT') throw error
      return undefined
    }
  }

  private partPath(projectId: string, name: string): string {
    return join(this.folder, projectId, 'parts', `${name}.gz`)
  }
}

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

/** It reads to the end, since gunzip reports a cut file only after it has taken the last byte. */
async function isWholeGzip(path: string): Promise<boolean> {
  const gunzip = createGunzip({ chunkSize: 1 << 20 })
  const discard = new Writable({ write: (_chunk, _encoding, done) => done() })
  return pipeline(createReadStream(path), gunzip, discard).then(
    () => gunzip.bytesWritten > 0,
    () => false,
  )
}

import { createHash, randomUUID } from 'node:crypto'
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import type { FileRef } from '@core/io/file'
import type { Cache } from '@core/runtime/context'
import { sha256Of } from './file-hash'

export interface CacheOptions {
  folder: string
  /** Entries of other builds are never served. */
  build: string
  pathOf(file: FileRef): string
  /** Beyond this, the entries that were used longest ago go. */
  maxBytes?: number
}

const checksumLength = 32
/** Only files named like this are ever removed, whatever else the folder holds. */
const ownName = /^[0-9a-f]{64}\.counts(\.[\w-]+)?$/
/** A second change within one tick of the file system's clock would leave the times as they are. */
const settlingMilliseconds = 2000

export class FolderCache implements Cache {
  private readonly maxBytes: number
  private bytesSinceTrim = Infinity

  constructor(private readonly options: CacheOptions) {
    this.maxBytes = options.maxBytes ?? 4 * 2 ** 30
  }

  digest(long: string | Uint8Array): string {
    return createHash('sha256').update(long).digest('hex')
  }

  async fingerprint(file: FileRef): Promise<string | undefined> {
    return this.hashOf(this.options.pathOf(file))
  }

  /** A file's SHA-256. It is remembered under the inode's change time, which no program can set back. */
  async hashOf(path: string): Promise<string | undefined> {
    try {
      const stats = statSync(path, { bigint: true })
      if (!stats.isFile()) return undefined
      const key = [path, stats.dev, stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join()
      // FAT and some network drives keep no change time, and give a coarse one that can be set.
      const remembers =
        stats.size > 1 << 18 &&
        stats.ctimeNs % 10_000_000n !== 0n &&
        Date.now() - Number(stats.ctimeMs) > settlingMilliseconds
      const known = remembers && (await this.get(key))
      if (known) return known as string
      const fingerprint = await sha256Of(path)
      if (remembers) await this.put(key, fingerprint)
      return fingerprint
    } catch {
      // Reading the file will say what is wrong with it.
      return undefined
    }
  }

  async get(key: string): Promise<unknown> {
    const name = this.nameOf(key)
    const path = join(this.options.folder, name)
    let value: unknown
    try {
      const entry = readFileSync(path)
      const body = entry.subarray(checksumLength)
      if (!checksum(name, body).equals(entry.subarray(0, checksumLength))) return undefined
      value = deserialize(body)
      utimesSync(path, new Date(), new Date())
    } catch {
      // An entry that cannot be read is counted afresh.
    }
    return value
  }

  async put(key: string, value: unknown): Promise<void> {
    const name = this.nameOf(key)
    const path = join(this.options.folder, name)
    const partial = `${path}.${randomUUID()}`
    const body = serialize(value)
    try {
      mkdirSync(this.options.folder, { recursive: true, mode: 0o700 })
      try {
        writeFileSync(partial, checksum(name, body), { mode: 0o600, flag: 'wx' })
        appendFileSync(partial, body)
        renameSync(partial, path)
      } finally {
        rmSync(partial, { force: true })
      }
      this.bytesSinceTrim += body.length
      if (this.bytesSinceTrim > this.maxBytes / 32) this.trim()
    } catch {
      // A full or read-only folder only costs time on the next run.
    }
  }

  private nameOf(key: string): string {
    return `${this.digest(`${process.versions.v8}\n${this.options.build}\n${key}`)}.counts`
  }

  private trim(): void {
    this.bytesSinceTrim = 0
    const entries = readdirSync(this.options.folder)
      .filter((name) => ownName.test(name))
      .flatMap((name) => {
        const path = join(this.options.folder, name)
        const stats = statSync(path, { throwIfNoEntry: false })
        return stats ? { path, size: stats.size, usedAt: stats.mtimeMs } : []
      })
      .sort((a, b) => b.usedAt - a.usedAt)
    let total = 0
    for (const [rank, { path, size }] of entries.entries()) {
      total += size
      if (total > this.maxBytes || rank >= 20_000) rmSync(path, { force: true })
    }
  }
}

function checksum(name: string, body: Uint8Array): Buffer {
  return createHash('sha256').update(name).update(body).digest()
}

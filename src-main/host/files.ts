import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  openSync,
  readSync,
  statSync,
} from 'node:fs'
import { pipeline } from 'node:stream'
import { setImmediate, setTimeout } from 'node:timers/promises'
import { createGunzip } from 'node:zlib'
import { InputError, messageOf } from '@core/input-error'
import type { ByteSource } from '@core/io/file'
import { unpackedName } from '@core/io/file-name'

const chunkSize = 1 << 20

/** Text packs to a third or, as XML, a tenth. A file past both figures is built to exhaust its reader. */
const gzipLimit = { bytes: 200 * 2 ** 20, ratio: 200 }

/** Opening one of these again would give nothing, or wait for ever. */
const drainedPipes = new Set<string>()

/** Gzip is known by its content, whatever the name says. */
export function openFile(path: string, name: string): ByteSource {
  return {
    name: unpackedName(name),
    async *chunks(onRead) {
      const stored = storedChunks(path)
      try {
        if (drainedPipes.has(path)) {
          throw new InputError(
            `${name} is a pipe, and has to be read twice to leave out duplicates or pick terms. Save it as a file first.`,
          )
        }
        if (statSync(path).isFIFO()) drainedPipes.add(path)
        const first = await stored.next()
        if (first.done) return
        const all = (async function* () {
          yield first.value
          yield* stored
        })()
        const isGzip = first.value[0] === 0x1f && first.value[1] === 0x8b
        const gunzip = isGzip ? pipeline(all, createGunzip({ chunkSize }), () => {}) : undefined
        let given = 0
        let consumed = 0
        for await (const chunk of (gunzip ?? all) as AsyncIterable<Buffer>) {
          given += chunk.length
          const now = gunzip?.bytesWritten ?? given
          if (given > gzipLimit.bytes && given > now * gzipLimit.ratio) {
            throw new InputError(
              `${name} unpacks to over ${gzipLimit.ratio} times its size, which is the limit. If you trust it, unpack it first.`,
            )
          }
          onRead?.(now - consumed)
          consumed = now
          yield chunk
        }
      } catch (error) {
        throw error instanceof InputError ? error : new InputError(whyUnread(name, error))
      } finally {
        await stored.return()
      }
    },
  }
}

/** Blocking reads, since the system reads ahead anyway and a trip through the thread pool costs more than a small file. */
export async function* storedChunks(path: string): AsyncGenerator<Buffer, void> {
  const file = openSync(path, 'r')
  try {
    const { size } = fstatSync(file)
    for (let room = size > 0 ? Math.min(size + 1, chunkSize) : chunkSize; ; room = chunkSize) {
      const chunk = Buffer.allocUnsafeSlow(room)
      let length = 0
      for (let count = 1; count > 0 && length < room; length += count)
        count = readSync(file, chunk, length, room - length, null)
      // Lets messages from other threads, and progress reports, through.
      await setImmediate()
      if (length > 0) yield chunk.subarray(0, length)
      if (length < room) return
    }
  } finally {
    closeSync(file)
  }
}

export async function replaceFile(path: string, name: string, content: Uint8Array | string): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic')
  try {
    // Renaming over a file would take no notice of its being read-only.
    if (existsSync(path)) accessSync(path, constants.W_OK)
    const data =
      typeof content === 'string' ? content : Buffer.from(content.buffer, content.byteOffset, content.length)
    await whenUnlocked(() => writeFileAtomic(path, data))
  } catch (error) {
    throw new InputError(whyUnwritten(name, error))
  }
}

/** Virus scanners, indexers and sync clients hold a file for a moment after each change. */
async function whenUnlocked(write: () => Promise<void>): Promise<void> {
  for (const milliseconds of [50, 100, 200, 400, 800]) {
    try {
      return await write()
    } catch (error) {
      if (!isLocked(error)) throw error
      await setTimeout(milliseconds)
    }
  }
  return write()
}

/** Windows refuses to rename over an open file with the codes that elsewhere mean a lack of permission. */
function isLocked(error: unknown): boolean {
  const { code, syscall } = error as NodeJS.ErrnoException
  const isRenameOnWindows = syscall === 'rename' && process.platform === 'win32'
  return code === 'EBUSY' || (isRenameOnWindows && (code === 'EPERM' || code === 'EACCES'))
}

function whyUnread(name: string, error: unknown): string {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'ENOENT':
    case 'ENOTDIR':
      return `${name} is no longer where it was. It may have been moved, renamed or deleted: choose it again.`
    case 'EISDIR':
      return `${name} is a folder, where a file is needed.`
    case 'EACCES':
    case 'EPERM':
      return `You have no permission to read ${name}.`
    case 'EBUSY':
      return `${name} is locked by another program. Close it there and try again.`
    case 'Z_BUF_ERROR':
      return `${name} is cut short, as by a download that did not finish. Fetch it again.`
    case 'Z_DATA_ERROR':
      return `${name} is damaged, and cannot be unpacked. Fetch it again.`
    default:
      return `Cannot read ${name}: ${messageOf(error)}`
  }
}

function whyUnwritten(name: string, error: unknown): string {
  if (isLocked(error))
    return `${name} was not saved: another program has it open. Close it there or save under another name.`
  switch ((error as NodeJS.ErrnoException).code) {
    case 'ENOSPC':
    case 'EDQUOT':
      return `The disk is full, so ${name} was not saved. Free some space or save it elsewhere.`
    case 'EACCES':
    case 'EPERM':
    case 'EROFS':
      return `${name} was not saved: it or its folder is read-only. Save it elsewhere.`
    case 'ENOENT':
    case 'ENOTDIR':
      return `${name} was not saved: its folder does not exist. Save it elsewhere.`
    case 'EISDIR':
      return `${name} is a folder. Name a file to write.`
    default:
      return `${name} was not saved: ${messageOf(error)}`
  }
}

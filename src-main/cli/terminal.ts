import { existsSync, mkdirSync, statSync, writeFileSync, type BigIntStats } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { InputError, messageOf } from '@core/input-error'
import type { FileRef } from '@core/io/file'
import type { JobContext } from '@core/runtime/context'
import { oneLine } from '@core/wording'
import { filesBelow } from '../files/files-below'
import { createJobContext } from '../host/job-context'
import { clearProgress, showProgress } from './progress'
import { cacheFolder, type RunOptions } from './run-options'

const standardOutput = '-'

/** What this run does with each file, by inode, so that no link or other spelling hides an input. Those of Windows need 64 bits. */
const uses = new Map<string, 'read' | 'write'>()

function claim(path: string, stats: BigIntStats, use: 'read' | 'write'): void {
  const inode = `${stats.dev}:${stats.ino}`
  if (stats.isFile() && (uses.get(inode) ?? use) !== use) {
    throw new InputError(`${path} is an input, and would be overwritten. Choose another output file.`)
  }
  uses.set(inode, use)
}

/** On the command line, a file's token is its path. */
export function inputFile(path: string): FileRef {
  if (!existsSync(path)) throw new InputError(`There is no file ${path}.`)
  const stats = statSync(path, { bigint: true })
  if (stats.isDirectory()) throw new InputError(`${path} is a folder, where a file is needed.`)
  claim(path, stats, 'read')
  return { token: resolve(path), name: basename(path), size: Number(stats.size) }
}

/** A folder stands for the files in and below it, by name, without the hidden ones. */
export function inputFiles(paths: string[]): FileRef[] {
  return paths.flatMap((path) => {
    if (!existsSync(path) || !statSync(path).isDirectory()) return [inputFile(path)]
    const files = [...filesBelow(path)]
    if (files.length === 0) throw new InputError(`The folder ${path} holds no files.`)
    return files.map(({ path, name, isLocked }) =>
      isLocked ? { token: resolve(path), name, size: 0 } : { ...inputFile(path), name },
    )
  })
}

/**
 * Standard output when there is no path; `defaultName` then gives the format. Call it before the work, so that
 * a slip in the path costs no waiting. It refuses a file that the command also reads.
 */
export function outputFile(path: string | undefined, defaultName = 'output.json'): FileRef {
  if (path === undefined || path === standardOutput)
    return { token: standardOutput, name: defaultName, size: 0 }
  if (!existsSync(dirname(path))) throw new InputError(`There is no folder ${dirname(path)} to write into.`)
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false })
  if (stats?.isDirectory()) throw new InputError(`${path} is a folder. Name a file to write.`)
  if (stats) claim(path, stats, 'write')
  return { token: resolve(path), name: basename(path), size: 0 }
}

export function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true })
  } catch (error) {
    throw new InputError(`Cannot make the folder ${path}: ${messageOf(error)}`)
  }
}

/** Writes a result to standard output, waiting while a pipe is full. */
export function print(content: string | Uint8Array): Promise<void> {
  if (process.stdout.isTTY) clearProgress()
  return new Promise((done) => process.stdout.write(content, () => done()))
}

/** Tells the user something on standard error, apart from the result. */
export function note(line: string): void {
  clearProgress()
  process.stderr.write(`${oneLine(line)}\n`)
}

export function terminalContext({ threads, cache }: RunOptions = {}): JobContext {
  const context = createJobContext({
    appRoot: join(__dirname, '../..'),
    pathOf: (file) => file.token,
    onProgress: showProgress,
    threads,
    cacheFolder: cache ? cacheFolder() : undefined,
  })
  return {
    ...context,
    async write(file, content) {
      if (file.token === standardOutput) return print(content)
      // A device or a named pipe cannot be replaced by renaming.
      if (existsSync(file.token) && !statSync(file.token).isFile()) return writeFileSync(file.token, content)
      return context.write(file, content)
    },
  }
}

import { existsSync, statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { InputError } from '@core/input-error'
import type { FileRef } from '@core/io/file'
import type { JobContext } from '@core/jobs/context'
import { createJobContext } from '../host/job-context'

/** On the command line, a file's token is its path. */
export function inputFile(path: string): FileRef {
  if (!existsSync(path)) throw new InputError(`There is no file ${path}.`)
  return { token: resolve(path), name: basename(path), size: statSync(path).size }
}

export function outputFile(path: string): FileRef {
  return { token: resolve(path), name: basename(path), size: 0 }
}

export function terminalContext(): JobContext {
  return createJobContext({
    appRoot: join(__dirname, '../..'),
    pathOf: (file) => file.token,
    onProgress: () => {},
  })
}

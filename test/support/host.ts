import { statSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import type { FileRef } from '@core/io/file'
import type { JobContext } from '@core/runtime/context'
import { createJobContext, type HostOptions } from '@main/host/job-context'

/** The real host, with paths as tokens. */
export function hostContext(options: Partial<HostOptions> = {}): JobContext {
  return createJobContext({
    appRoot: resolve('.'),
    pathOf: (file) => file.token,
    onProgress: () => {},
    ...options,
  })
}

export function fileAt(path: string): FileRef {
  return { token: path, name: basename(path), size: statSync(path).size }
}

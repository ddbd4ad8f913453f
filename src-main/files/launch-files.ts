import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import * as z from 'zod'

/** Chromium's switches and the app's own folder stand among the arguments too. */
export function filesInArguments(values: string[]): { paths: string[] } {
  const isFile = (value: string): boolean =>
    !value.startsWith('-') && !!statSync(value, { throwIfNoEntry: false })?.isFile()
  return {
    paths: values
      .flatMap(asPath)
      .filter(isFile)
      .map((value) => resolve(value)),
  }
}

/** Linux desktops may pass a file as a URL. One that names another machine has no path here. */
function asPath(value: string): string[] {
  if (!value.startsWith('file://')) return [value]
  try {
    return [fileURLToPath(value)]
  } catch {
    return []
  }
}

const launchSchema = z.object({ paths: z.array(z.string()) })

/** Files that the app was asked to open, kept until a page listens for them. */
export class LaunchFiles {
  private waiting: string[] = []
  private deliver: ((path: string) => void) | undefined

  /** Takes what `filesInArguments` gave, in this process or in that of a second launch. */
  add(launch: unknown): void {
    this.waiting = this.waiting.concat(launchSchema.safeParse(launch).data?.paths ?? [])
    this.flush()
  }

  deliverTo(deliver: (path: string) => void): void {
    this.deliver = deliver
    this.flush()
  }

  hold(): void {
    this.deliver = undefined
  }

  private flush(): void {
    if (this.deliver) for (const path of this.waiting.splice(0)) this.deliver(path)
  }
}

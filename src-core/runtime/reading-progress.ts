import type { JobContext } from './context'

/** Gives the `onRead` that reports how much of `size` stored bytes is read. A pipe has no size, and so no share. */
export function readingProgress(context: JobContext, stage: string, size: number): (bytes: number) => void {
  let read = 0
  return (bytes) => {
    read += bytes
    context.report({ stage, share: size > 0 ? Math.min(1, read / size) : undefined })
  }
}

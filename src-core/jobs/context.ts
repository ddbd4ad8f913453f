import type { ByteSource, FileRef } from '../io/file'

export interface Progress {
  /** In the curator's words: "Reading documents". */
  stage: string
  /** From 0 to 1 within the stage; absent when unknown. */
  share?: number
  secondsLeft?: number
}

/** All that a job may ask of the process that runs it. */
export interface JobContext {
  open(file: FileRef): ByteSource
  /** Replaces the file whole, or leaves it as it was. */
  write(file: FileRef, content: Uint8Array | string): Promise<void>
  /** A file that ships with the product: `wordnet/data.noun`, or a name under `resources`. */
  resource(name: string): Promise<Uint8Array>
  /** Cheap to call often: the host thins the reports out. */
  report(progress: Progress): void
}

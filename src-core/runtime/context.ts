import type { ByteSource, FileRef } from '../io/file'
import type { EncoderHost } from './encoder-host'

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
  /** What a file that is to be written holds now. Absent unless it is there, and a regular file. */
  openTarget(file: FileRef): ByteSource | undefined
  /** Replaces the file whole, or leaves it as it was. */
  write(file: FileRef, content: Uint8Array | string): Promise<void>
  /** A file that ships with the product: `wordnet/data.noun`, or a name under `resources`. */
  resource(name: string): Promise<Uint8Array>
  /** Cheap to call often: the host thins the reports out. */
  report(progress: Progress): void
  /** Absent when the job has only its own thread. Use it through `threads.ts`. */
  helpers?: HelperThreads
  /** Absent when nothing is to be kept between runs. */
  cache?: Cache
  /** Absent on helper threads. Use it through `meaning/encoder.ts`. */
  encoders?: EncoderHost
}

/** The threads that a job may use beside its own. */
export interface HelperThreads {
  count: number
  /** Opens a task of `jobs/tasks.ts` on one of them, where it may read `files`. */
  open(thread: number, task: string, setup: unknown, files: FileRef[]): TaskSession
}

/** Calls run one after another. All that passes is cloned, but for shared memory. */
export interface TaskSession {
  opened: Promise<unknown>
  call(method: string, input: unknown, transfer?: ArrayBuffer[]): Promise<unknown>
  /** Calls still under way never settle. */
  close(): void
}

/** Keeps results between runs of one build. It may lose any of them, and never fails. */
export interface Cache {
  /** A short key that stands for a long one. */
  digest(long: string | Uint8Array): string
  /** Stands for the file's content. Absent for what can be read only once, such as a pipe. */
  fingerprint(file: FileRef): Promise<string | undefined>
  get(key: string): Promise<unknown>
  put(key: string, value: unknown): Promise<void>
}

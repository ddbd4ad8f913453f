import type { FileRef } from '../io/file'
import type { JobContext } from './context'
import type { QueueMethods, Task } from './task'

/** A task that is open on another thread. */
export interface Helper<Methods> {
  opened: Promise<unknown>
  call<Method extends keyof Methods & string>(
    method: Method,
    input: Methods[Method] extends (input: infer Input) => unknown ? Input : never,
    transfer?: ArrayBuffer[],
  ): Methods[Method] extends (input: never) => infer Output ? Output : never
}

export interface ThreadOptions {
  /** The most threads that the work can keep busy, this one included. */
  size: number
  /** Those that the task reads. */
  files?: FileRef[]
}

/** Opens a task on this thread and on its helpers, for as long as `work` lasts. */
export async function withThreads<Setup, Methods, Result>(
  context: JobContext,
  task: Task<Setup, Methods>,
  setup: NoInfer<Setup>,
  { size, files = [] }: ThreadOptions,
  work: (own: Methods, helpers: Helper<Methods>[]) => Promise<Result>,
): Promise<Result> {
  const length = Math.min(size - 1, context.helpers?.count ?? 0)
  const sessions = Array.from({ length }, (_, thread) =>
    context.helpers!.open(thread, task.name, setup, files),
  )
  try {
    const own = await task.open(setup, context)
    return await work(own, sessions as unknown as Helper<Methods>[])
  } finally {
    for (const session of sessions) session.close()
  }
}

export interface MapOptions {
  onShare?(share: number): void
  /** Other work, which this thread does first while the helpers start on the inputs. */
  meanwhile?(): void
}

/**
 * The outputs of a task from `defineTask`, in the order of the inputs. Each thread gets a copy of the setup and of
 * all inputs, and takes the next input when it is free. A helper that starts too late is not waited for.
 */
export function mapOnThreads<Setup, Input, Output>(
  context: JobContext,
  task: Task<Setup, QueueMethods<Input, Output>>,
  setup: NoInfer<Setup>,
  inputs: NoInfer<Input>[],
  { onShare, meanwhile }: MapOptions = {},
): Promise<Output[]> {
  const queue = { inputs, taken: new Int32Array(new SharedArrayBuffer(4)) }
  return withThreads(context, task, setup, { size: inputs.length + (meanwhile ? 1 : 0) }, (own, helpers) => {
    const shares = helpers.map((helper) => helper.call('drain', queue))
    shares.push(
      Promise.resolve().then(() => {
        meanwhile?.()
        return own.drain(queue, onShare)
      }),
    )
    const outputs: Output[] = new Array(inputs.length)
    let missing = inputs.length
    return new Promise<Output[]>((resolve, reject) => {
      for (const share of shares) {
        share.then((made) => {
          for (const [at, output] of made) outputs[at] = output
          missing -= made.length
          if (missing === 0) resolve(outputs)
        }, reject)
      }
    }).finally(() => Atomics.store(queue.taken, 0, inputs.length))
  })
}

/** As `mapOnThreads`, but this thread first does other work, whose result comes second. */
export async function mapBeside<Setup, Input, Output, Result>(
  context: JobContext,
  task: Task<Setup, QueueMethods<Input, Output>>,
  setup: NoInfer<Setup>,
  inputs: NoInfer<Input>[],
  work: () => Result,
): Promise<[Output[], Result]> {
  let result: Result
  const outputs = await mapOnThreads(context, task, setup, inputs, { meanwhile: () => (result = work()) })
  return [outputs, result!]
}

export type Range = [from: number, to: number]

/** The numbers below `count`, in runs that threads can take in turn. */
export function rangesOf(count: number, length: number): Range[] {
  return Array.from({ length: Math.ceil(count / length) }, (_, at) => [
    at * length,
    Math.min(count, (at + 1) * length),
  ])
}

import type { FileRef } from '../io/file'
import type { JobContext } from './context'
import type { QueueMethods } from './task'
import { loadTask, type TaskMethods, type TaskName, type TaskSetup } from './tasks'

/** A task that is open on another thread. */
export interface Helper<Methods> {
  opened: Promise<unknown>
  call<Method extends keyof Methods & string>(
    method: Method,
    input: Methods[Method] extends (input: infer Input) => unknown ? Input : never,
    transfer?: ArrayBuffer[],
  ): Methods[Method] extends (input: never) => infer Output ? Output : never
}

export interface CrewOptions {
  /** The most threads that the work can keep busy, this one included. */
  size: number
  /** Those that the task reads. */
  files?: FileRef[]
}

/** Opens a task on this thread and on its helpers, for as long as `work` lasts. */
export async function withCrew<Name extends TaskName, Result>(
  context: JobContext,
  name: Name,
  setup: TaskSetup<Name>,
  { size, files = [] }: CrewOptions,
  work: (own: TaskMethods<Name>, helpers: Helper<TaskMethods<Name>>[]) => Promise<Result>,
): Promise<Result> {
  const length = Math.min(size - 1, context.helpers?.count ?? 0)
  const sessions = Array.from({ length }, (_, thread) => context.helpers!.open(thread, name, setup, files))
  try {
    const own = await (await loadTask(name)).open(setup, context)
    return await work(own, sessions as unknown as Helper<TaskMethods<Name>>[])
  } finally {
    for (const session of sessions) session.close()
  }
}

type InputOf<Name extends TaskName> =
  TaskMethods<Name> extends QueueMethods<infer Input, unknown> ? Input : never
type OutputOf<Name extends TaskName> =
  TaskMethods<Name> extends QueueMethods<never, infer Output> ? Output : never

export interface MapOptions {
  onShare?(share: number): void
  /** Other work, which this thread does first while the helpers start on the inputs. */
  meanwhile?(): void
}

/**
 * The outputs of a task from `defineTask`, in the order of the inputs. Each thread gets a copy of the setup and of
 * all inputs, and takes the next input when it is free. A helper that starts too late is not waited for.
 */
export function mapOnThreads<Name extends TaskName>(
  context: JobContext,
  name: Name,
  setup: TaskSetup<Name>,
  inputs: InputOf<Name>[],
  { onShare, meanwhile }: MapOptions = {},
): Promise<OutputOf<Name>[]> {
  type Methods = QueueMethods<InputOf<Name>, OutputOf<Name>>
  const queue = { inputs, taken: new Int32Array(new SharedArrayBuffer(4)) }
  return withCrew(context, name, setup, { size: inputs.length + (meanwhile ? 1 : 0) }, (own, helpers) => {
    const shares = (helpers as unknown as Helper<Methods>[]).map((helper) => helper.call('drain', queue))
    shares.push(
      Promise.resolve().then(() => {
        meanwhile?.()
        return (own as Methods).drain(queue, onShare)
      }),
    )
    const outputs: OutputOf<Name>[] = new Array(inputs.length)
    let missing = inputs.length
    return new Promise<OutputOf<Name>[]>((resolve, reject) => {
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
export async function mapBeside<Name extends TaskName, Result>(
  context: JobContext,
  name: Name,
  setup: TaskSetup<Name>,
  inputs: InputOf<Name>[],
  work: () => Result,
): Promise<[OutputOf<Name>[], Result]> {
  let result: Result
  const outputs = await mapOnThreads(context, name, setup, inputs, { meanwhile: () => (result = work()) })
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

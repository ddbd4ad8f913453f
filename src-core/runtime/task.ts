import type { JobContext } from './context'

/** Work for several threads. It is opened once on each, and its methods share what that set up. */
export interface Task<Setup, Methods> {
  /** Its key in `jobs/tasks.ts`. A name can cross to another thread; code cannot. */
  name: string
  open(setup: Setup, context: JobContext): Promise<Methods>
}

/** Inputs that threads take in turn. `taken` is in shared memory, and says how many are gone. */
export interface Queue<Input> {
  inputs: Input[]
  taken: Int32Array
}

export interface QueueMethods<Input, Output> {
  /** Gives the outputs that this thread made, each with the place of its input. */
  drain(queue: Queue<Input>, onShare?: (share: number) => void): Promise<[number, Output][]>
}

type Awaitable<Value> = Value | Promise<Value>

/** A task for `mapOnThreads`. */
export function defineTask<Setup, Input, Output>(
  name: string,
  prepare: (setup: Setup, context: JobContext) => Awaitable<(input: Input) => Awaitable<Output>>,
): Task<Setup, QueueMethods<Input, Output>> {
  return {
    name,
    async open(setup, context) {
      const run = await prepare(setup, context)
      return {
        async drain({ inputs, taken }, onShare) {
          const outputs: [number, Output][] = []
          for (let at = Atomics.add(taken, 0, 1); at < inputs.length; at = Atomics.add(taken, 0, 1)) {
            onShare?.(at / inputs.length)
            outputs.push([at, await run(inputs[at])])
          }
          return outputs
        },
      }
    },
  }
}

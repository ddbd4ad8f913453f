import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { InputError } from '@core/input-error'
import type { FileRef } from '@core/io/file'
import type { HelperThreads, TaskSession } from '@core/runtime/context'
import { runsFromSource } from './build'
import type { HostPlace, ThreadOrder, ThreadReply } from './thread-messages'

interface Waiting {
  session: number
  resolve(output: unknown): void
  reject(error: Error): void
}

/** Threads start when first needed and then stay, without keeping the process alive. */
const running: (HelperThread | undefined)[] = []
let lastId = 0

export function helperThreads(
  count: number,
  place: HostPlace,
  pathOf: (file: FileRef) => string,
): HelperThreads {
  return {
    count,
    open(index, task, setup, files): TaskSession {
      if (!running[index] || running[index].failure) running[index] = new HelperThread(place.appRoot)
      const thread = running[index]
      const session = ++lastId
      const paths = new Map(files.map((file) => [file.token, pathOf(file)]))
      const opened = thread.ask({ kind: 'open', session, call: ++lastId, task, setup, place, paths })
      opened.catch(() => {})
      return {
        opened,
        async call(method, input, transfer) {
          const output = thread.ask({ kind: 'call', session, call: ++lastId, method, input }, transfer)
          // A failure to open is the cause of the call's, and the one to tell.
          return (await Promise.all([opened, output]))[1]
        },
        close: () => thread.close(session),
      }
    },
  }
}

class HelperThread {
  failure?: Error
  private readonly worker: Worker
  private readonly waiting = new Map<number, Waiting>()

  constructor(appRoot: string) {
    this.worker = startWorker(appRoot)
    this.worker.on('message', (reply: ThreadReply) => {
      const waiting = this.waiting.get(reply.call)
      this.forget(reply.call)
      if ('output' in reply) waiting?.resolve(reply.output)
      else waiting?.reject(reply.isInputError ? new InputError(reply.message) : new Error(reply.message))
    })
    this.worker.on('error', (error) => {
      this.failure = error
      for (const { reject } of this.waiting.values()) reject(error)
    })
  }

  ask(order: ThreadOrder, transfer?: ArrayBuffer[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure
      this.worker.postMessage(order, transfer)
      this.waiting.set(order.call, { session: order.session, resolve, reject })
      this.worker.ref()
    })
  }

  close(session: number): void {
    for (const [call, waiting] of this.waiting) if (waiting.session === session) this.forget(call)
    this.worker.postMessage({ kind: 'close', session, call: ++lastId } satisfies ThreadOrder)
  }

  private forget(call: number): void {
    this.waiting.delete(call)
    if (this.waiting.size === 0) this.worker.unref()
  }
}

function startWorker(appRoot: string): Worker {
  if (!runsFromSource) return new Worker(join(appRoot, 'out/main/thread.js'))
  const entry = JSON.stringify(join(appRoot, 'src-main/host/thread.ts'))
  return new Worker(
    `import('tsx/esm/api').then(({ register }) => (register(), require('tsx/cjs'), require(${entry})))`,
    { eval: true },
  )
}

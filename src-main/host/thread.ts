// The entry of a helper thread.
import { parentPort } from 'node:worker_threads'
import { InputError, messageOf } from '@core/input-error'
import { loadTask } from '@core/jobs/tasks'
import { createJobContext } from './job-context'
import type { ThreadOrder, ThreadReply } from './thread-messages'

type Methods = Record<string, (input: unknown) => unknown>

const sessions = new Map<number, Methods>()
let turn = Promise.resolve()

parentPort!.on('message', (order: ThreadOrder) => {
  const reply = (message: ThreadReply): void => parentPort!.postMessage(message)
  turn = turn.then(async () => {
    try {
      reply({ call: order.call, output: await obey(order) })
    } catch (error) {
      reply({ call: order.call, message: messageOf(error), isInputError: error instanceof InputError })
    }
  })
})

async function obey(order: ThreadOrder): Promise<unknown> {
  if (order.kind === 'call') return sessions.get(order.session)![order.method](order.input)
  if (order.kind === 'close') return sessions.delete(order.session)
  const context = createJobContext({
    ...order.place,
    pathOf: (file) => order.paths.get(file.token)!,
    onProgress: () => {},
    threads: 1,
  })
  const task = await loadTask(order.task)
  sessions.set(order.session, (await task.open(order.setup as never, context)) as Methods)
}

// The entry of a utility process. It runs one job at a time.
import { constants, setPriority } from 'node:os'
import * as z from 'zod'
import { messageOf } from '@core/input-error'
import { isJobName, loadJob } from '@core/jobs'
import type { Progress } from '@core/runtime/context'
import { FileTokens } from '../files/file-tokens'
import { createJobContext } from '../host/job-context'
import { cacheFolderIn } from './cache-folder'
import { backgroundJobs, type JobOrder, type JobReport } from './messages'

const millisecondsBetweenReports = 80

process.parentPort.on('message', ({ data: order, ports: [port] }) => {
  const send = (report: JobReport): void => port.postMessage(report)
  port.once('message', async ({ data: input }) => {
    try {
      send({ status: 'done', value: await run(order, input, thinned(send)) })
    } catch (error) {
      send({ status: 'failed', message: messageOf(error) })
    }
  })
  port.start()
})

async function run(
  { name, appRoot, keys, profile }: JobOrder,
  input: unknown,
  onProgress: (progress: Progress) => void,
): Promise<unknown> {
  if (!isJobName(name)) throw new Error(`There is no job named ${name}.`)
  // Re-ranking has a process to itself, and must never take the processor from the next key press.
  if (name === 'rerank') setPriority(constants.priority.PRIORITY_LOW)
  if (backgroundJobs.includes(name)) setPriority(constants.priority.PRIORITY_BELOW_NORMAL)
  const job = await loadJob(name)
  const parsed = job.input.safeParse(input)
  if (!parsed.success) {
    const firstIssues = new z.ZodError(parsed.error.issues.slice(0, 3))
    throw new Error(`The input of ${name} is malformed. ${z.prettifyError(firstIssues)}`)
  }
  const tokens = new FileTokens(keys)
  return job.run(
    parsed.data,
    createJobContext({
      appRoot,
      pathOf: (file, access) => tokens.pathOf(file, access),
      onProgress,
      cacheFolder: cacheFolderIn(profile),
    }),
  )
}

/** Passes on each new stage at once, and reports within a stage at a rate that the eye can follow. */
function thinned(send: (progress: Progress) => void): (progress: Progress) => void {
  let lastStage = ''
  let lastTime = 0
  return (progress) => {
    const now = performance.now()
    if (progress.stage === lastStage && now - lastTime < millisecondsBetweenReports) return
    lastStage = progress.stage
    lastTime = now
    send(progress)
  }
}

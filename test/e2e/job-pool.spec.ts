import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import type { Bridge } from '@core/bridge/bridge'
import { noDecisions } from '@core/drafting/decisions'
import { defaultDraftSettings } from '@core/drafting/defaults'
import type { App } from '../support/app'
import { expect, test } from '../support/window-test'

declare const espalier: Bridge

/** Reading a pipe that nobody writes to takes for ever. Resolves once the job has reported progress. */
async function startEndlessJob(app: App, runId: string) {
  const pipe = join(app.folder, runId)
  execFileSync('mkfifo', [pipe])
  await app.willOpen(pipe)
  const run = await app.page.evaluateHandle(async (runId) => {
    const [file] = await espalier.chooseFiles('project')
    const started = new Promise((resolve) => espalier.onJobProgress((id) => id === runId && resolve(id)))
    const outcome = espalier.runJob(runId, 'readProject', { file })
    await started
    return { outcome }
  }, runId)
  return () => run.evaluate(({ outcome }) => outcome)
}

async function runShortJobs(app: App, count = 1) {
  await app.willSave('note.txt')
  const outcomes = await app.page.evaluate(async (length) => {
    const target = (await espalier.chooseSaveTarget('note.txt'))!
    return Promise.all(Array.from({ length }, () => espalier.writeFile(target, 'note')))
  }, count)
  expect(outcomes).toEqual(Array(count).fill({ status: 'done' }))
}

test.skip(process.platform === 'win32', 'It needs named pipes.')

test('a long job holds up no other, Cancel ends its process, and a dead one is reported', async ({ app }) => {
  const cancelled = await startEndlessJob(app, 'cancelled')
  const busy = await app.jobProcesses()
  await runShortJobs(app, 8)
  await app.page.evaluate(() => espalier.cancelJob('cancelled'))
  expect(await cancelled()).toEqual({ status: 'cancelled' })
  await expect.poll(() => app.jobProcesses()).not.toEqual(expect.arrayContaining(busy))
  await runShortJobs(app)

  const killed = await startEndlessJob(app, 'killed')
  for (const pid of await app.jobProcesses()) process.kill(pid, 'SIGKILL')
  expect(await killed()).toEqual({
    status: 'failed',
    message: expect.stringContaining('stopped unexpectedly'),
  })
  await runShortJobs(app)
})

test('reranking keeps its process, whatever other jobs do', async ({ app }) => {
  const rerank = (evidence?: Uint8Array) =>
    app.page.evaluate(
      async (input) => {
        const outcome = await espalier.runJob('rerank', 'rerank', input)
        return outcome.status === 'done' ? Object.keys(outcome.value) : outcome
      },
      { key: 'pets', evidence, decisions: noDecisions() },
    )

  await app.willOpen(app.file('pets.txt', 'A dog is an animal.\nAny animal eats.\n'))
  const terms = ['animal', 'dog'].map((label) => ({ label, synonyms: [] }))
  const evidence = await app.page.evaluate(
    async (input) => {
      const [file] = await espalier.chooseFiles('documents')
      const outcome = await espalier.runJob('draft', 'draft', { ...input, corpus: { files: [{ file }] } })
      return outcome.status === 'done' ? outcome.value.evidence : undefined
    },
    { terms, settings: { ...defaultDraftSettings, dictionary: false } },
  )
  expect(await rerank()).toEqual(['missing'])
  expect(await rerank(evidence)).toContain('ranking')

  await startEndlessJob(app, 'long')
  expect(await rerank()).toContain('ranking')
  await app.page.evaluate(() => espalier.cancelJob('long'))
  expect(await rerank()).toContain('ranking')
})

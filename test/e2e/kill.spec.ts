import { existsSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import fc from 'fast-check'
import type { LogEntry, Project, Version } from '@core/project/model'
import type { Concept, Link } from '@core/taxonomy/model'
import type { App } from '../support/app'
import { archiveIn, backupFiles, dumpDatabase } from '../support/stored-work'
import { expect, test } from '../support/window-test'

const roundCount = Number(process.env.KILL_ROUNDS ?? 3)
/** So that the queue never runs dry. */
const decisionsPerProject = 80

/** What the window has told the curator, over all rounds. */
interface Shown {
  decisions: string[]
  versions: string[]
  onDecision?: () => void
}

async function watchDecisions(app: App, shown: Shown) {
  app.page.on('console', (message) => {
    if (message.type() !== 'debug') return
    shown.decisions.push(message.text())
    shown.onDecision?.()
  })
  await app.page
    .getByRole('status')
    .and(app.page.locator('.last'))
    .evaluate((status) => {
      const observer = new MutationObserver(() => console.debug(status.textContent))
      observer.observe(status, { characterData: true, childList: true, subtree: true })
    })
}

const activities = {
  edits: () => setTimeout(100),
  async drafts(app: App) {
    await app.menu('redraft')
    await app.page
      .getByText(/^Redrafted/)
      .first()
      .waitFor()
  },
  async saves(app: App, shown: Shown) {
    const name = crypto.randomUUID()
    await app.menu('saveProject')
    await app.menu('saveVersion')
    await app.page.getByRole('dialog').getByRole('textbox').first().fill(name)
    await app.page.keyboard.press('Enter')
    await app.page.getByRole('dialog').waitFor({ state: 'detached' })
    shown.versions.push(name)
  },
}

/** Answers how many decisions the latest project holds. */
async function expectNothingLost(app: App, shown: Shown, conceptCount: number) {
  const { stores } = await dumpDatabase(app, ['evidence', 'snapshots', 'terms'])
  const entries = (store: string, id?: string) =>
    stores[store].filter(([key]) => id === undefined || (key as string[])[0] === id)
  const rows = <Row>(store: string, id?: string) => entries(store, id).map(([, row]) => row as Row)
  const keys = (store: string, id: string) => entries(store, id).map(([key]) => (key as string[])[1])

  const logged = rows<LogEntry>('log').map(({ summary }) => summary)
  const isLogged = (summary: string) => logged.includes(summary) && logged.splice(logged.indexOf(summary), 1)
  expect(
    shown.decisions.filter((summary) => !isLogged(summary)),
    'lost decisions',
  ).toEqual([])
  expect(rows<Version>('versions').map(({ name }) => name)).toEqual(expect.arrayContaining(shown.versions))

  let decisions = 0
  for (const { id, evidenceId } of rows<Project>('projects').sort((a, b) => a.updatedAt - b.updatedAt)) {
    const [concepts, links] = [rows<Concept>('concepts', id), rows<Link>('links', id)]
    expect(concepts).toHaveLength(conceptCount)
    expect(keys('concepts', id)).toEqual(
      expect.arrayContaining(links.flatMap(({ child, parent }) => [child, parent])),
    )
    decisions =
      links.filter(({ status }) => status !== 'proposed').length + concepts.filter(({ top }) => top).length
    expect(rows<LogEntry>('log', id).filter(({ how }) => how === 'single')).toHaveLength(decisions)
    expect(keys('snapshots', id)).toEqual(keys('versions', id))
    const needed = [evidenceId, ...rows<Version>('versions', id).map((version) => version.evidenceId)]
    expect(keys('evidence', id)).toEqual(expect.arrayContaining(needed.filter(Boolean)))
  }
  return decisions
}

test.skip(process.platform === 'win32', 'It needs process groups.')

test('kill -9 during edits, drafts and saves loses nothing that was shown as saved', async ({ app }) => {
  test.setTimeout(roundCount * 60_000)
  const shown: Shown = { decisions: [], versions: [] }
  const readFiles = new Set<string>()
  const rounds = fc.sample(
    fc.noBias(
      fc.record({
        delay: fc.nat(2500),
        keys: fc.array(fc.constantFrom('a', 'p', 'r'), { minLength: 2, maxLength: 5 }),
      }),
    ),
    { seed: 9, numRuns: roundCount },
  )
  let decisions = Infinity

  for (const [round, { delay, keys }] of rounds.entries()) {
    if (decisions > decisionsPerProject) await app.menu('sample')
    else await app.page.getByRole('listitem').first().getByRole('button').first().click()
    const conceptCount = Number(
      await app.page.getByRole('progressbar', { name: 'Reviewed' }).getAttribute('max'),
    )
    const projectFile = await app.willSave('work.espalier')
    await watchDecisions(app, shown)

    const activity = Object.values(activities)[round % 3]
    const work = (async () => {
      for (;;) {
        for (const key of keys) await app.page.keyboard.press(key)
        await activity(app, shown)
      }
    })()
    // Every other round strikes at the very moment that a decision shows.
    const moment = setTimeout(delay).then(
      () =>
        round % 2 === 0 &&
        Promise.race([new Promise<void>((show) => (shown.onDecision = show)), setTimeout(5000)]),
    )
    await Promise.race([work, moment])
    await app.kill()

    await app.start()
    await expect(app.page.getByRole('button', { name: /^Try the sample/ })).toBeVisible()
    decisions = await expectNothingLost(app, shown, conceptCount)
    for (const path of [projectFile, ...backupFiles(app).filter((path) => !readFiles.has(path))]) {
      if (existsSync(path)) expect((await archiveIn(path)).taxonomy.concepts).toHaveLength(conceptCount)
      readFiles.add(path)
    }
  }
  expect(shown.decisions.length).toBeGreaterThan(0)
  console.log(
    `${roundCount} kills: ${shown.decisions.length} decisions and ${shown.versions.length} versions kept`,
  )
})

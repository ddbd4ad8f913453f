import { existsSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import fc from 'fast-check'
import { emptyTaxonomy } from '@core/taxonomy/defaults'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import type { Taxonomy } from '@core/taxonomy/model'
import type { App } from '../support/app'
import type { Unpacked } from '../support/memory-project'
import { archiveIn, backupFiles, savedArchive } from '../support/stored-work'
import { expect, test } from '../support/window-test'

const roundCount = Number(process.env.KILL_ROUNDS ?? 3)
/** So that the queue never runs dry. */
const decisionsPerProject = 80

/** What the window has told the curator about one project. */
interface Shown {
  decisions: string[]
  versions: string[]
  onDecision?: () => void
}

async function watchDecisions(app: App, shown: Shown) {
  app.page.on('console', (message) => {
    if (message.type() !== 'debug' || !message.text()) return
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

/** Replays the log, and expects exactly its decisions in the taxonomy. */
function expectNothingLost({ project, taxonomy, versions, log, attachments }: Unpacked, shown: Shown) {
  const logged = log.map(({ summary }) => summary)
  let from = 0
  for (const summary of shown.decisions) {
    from = logged.indexOf(summary, from) + 1
    expect(from, `“${summary}” was shown, and is not in the log`).toBeGreaterThan(0)
  }
  expect(versions.map(({ name }) => name)).toEqual(expect.arrayContaining(shown.versions))
  for (const { evidenceId } of [project, ...versions])
    expect(attachments[evidenceId!].length).toBeGreaterThan(0)

  const replayed = new Hierarchy(emptyTaxonomy())
  for (const { changes = [] } of log) replayed.apply(changes)
  const decisionsIn = ({ concepts, links }: Taxonomy) => [
    ...concepts
      .filter(({ top }) => top)
      .map(({ id }) => id)
      .sort(),
    ...links
      .filter(({ status }) => status !== 'proposed')
      .map(({ child, parent, status }) => `${child} ${status} ${parent}`)
      .sort(),
  ]
  expect(decisionsIn(taxonomy), logged.join('\n')).toEqual(decisionsIn(replayed.toTaxonomy()))
}

/** Groups come and go with redrafts. */
const termCount = ({ taxonomy }: Unpacked) => taxonomy.concepts.filter(({ heading }) => !heading).length

test.skip(process.platform === 'win32', 'It needs process groups.')

test('kill -9 during edits, drafts and saves loses nothing that was shown as saved', async ({ app }) => {
  test.setTimeout(roundCount * 60_000)
  const keys = fc.array(fc.constantFrom('a', 'p', 'r'), { minLength: 2, maxLength: 5 })
  const rounds = fc.sample(fc.noBias(fc.record({ percent: fc.nat(110), keys })), {
    seed: 9,
    numRuns: roundCount,
  })
  const projects: Shown[] = []
  let sampleSize: number | undefined
  const readBackups = new Set<string>()

  for (const [round, { percent, keys }] of rounds.entries()) {
    if (round === 0 || projects.at(-1)!.decisions.length > decisionsPerProject) {
      if (round > 0) await app.menu('close')
      await app.menu('sample')
      projects.push({ decisions: [], versions: [] })
    }
    const shown = projects.at(-1)!
    await app.page.getByRole('progressbar', { name: 'Reviewed' }).waitFor()
    sampleSize ??= termCount(await savedArchive(app))
    await app.page.keyboard.press('q')
    const projectFile = await app.willSave('work.espalier')
    await watchDecisions(app, shown)

    const activity = Object.values(activities)[round % 3]
    const cycle = async () => {
      for (const key of [...keys, 'j']) await app.page.keyboard.press(key)
      await activity(app, shown)
    }
    // The moment is a share of a timed cycle, so that it falls anywhere in the work on any machine.
    const start = Date.now()
    await cycle()
    const delay = ((Date.now() - start) * percent) / 100
    const work = (async () => {
      for (;;) await cycle()
    })()
    // Every fourth round waits further, for the very moment that a decision shows.
    const nextDecision = () => new Promise<void>((resolve) => (shown.onDecision = resolve))
    const moment = setTimeout(delay).then(
      () => round % 4 === 0 && Promise.race([nextDecision(), setTimeout(5000)]),
    )
    await Promise.race([work, moment])
    await app.kill()

    const page = await app.start()
    const listed = page.getByRole('region', { name: 'Projects' }).getByRole('listitem')
    await expect(listed).toHaveCount(projects.length)
    await listed.first().getByRole('button').first().click()
    const archive = await savedArchive(app)
    expect(termCount(archive)).toBe(sampleSize)
    expectNothingLost(archive, shown)
    for (const path of [projectFile, ...backupFiles(app)].filter((path) => !readBackups.has(path))) {
      if (existsSync(path)) expect(termCount(await archiveIn(path))).toBe(sampleSize)
      if (path !== projectFile) readBackups.add(path)
    }
  }
  const [decisions, versions] = [
    projects.flatMap((each) => each.decisions),
    projects.flatMap((each) => each.versions),
  ]
  expect(decisions.length).toBeGreaterThan(0)
  console.log(`${roundCount} kills: ${decisions.length} decisions and ${versions.length} versions kept`)
})

// Times versions and backups in the real window, and weighs the database. docs/reference/speed.md has the method.
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { Command } from 'commander'
import { randomLcg } from 'd3-random'
import { wholeNumber } from '@main/cli/options'
import { withApp, type App } from '../support/app'
import { bringIn } from '../support/drafting'
import { archiveIn, backupFiles } from '../support/stored-work'
import { percentile, timeToChange } from './window-probes'

const question = '[aria-label="Review"] h2'
const report = (what: string, figure: string) => console.log(`${what.padEnd(44)}${figure}`)

/** A draft as the drafter writes it: each concept has a proposed parent and eight candidates. */
function madeUpDraft(size: number) {
  const random = randomLcg(1)
  const id = (number: number) => `c${number.toString(36).padStart(8, '0')}`
  const words = () => `${random().toString(36).slice(2, 10)} ${random().toString(36).slice(2, 10)}`
  const concepts = Array.from({ length: size }, (_, number) => ({
    id: id(number),
    label: words(),
    synonyms: [words()],
    documentCount: Math.ceil(random() * 100),
    candidates: Array.from({ length: Math.min(number, 8) }, (_, rank) => ({
      parent: id(Math.floor((number - 1) / 8) + rank),
      probability: random() / 8,
    })),
  }))
  const links = concepts.slice(1).map(({ id, candidates: [{ parent }] }) => ({
    child: id,
    parent,
    status: 'proposed',
    confidence: random(),
    entropy: random(),
  }))
  return JSON.stringify({ format: 'espalier', formatVersion: 2, concepts, links })
}

function megabytesIn(folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) =>
    statSync(join(folder, name)),
  )
  return `${(files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0) / 1e6).toFixed(1)} MB`
}

async function begin(app: App, { concepts, corpus, terms }) {
  if (corpus) {
    await bringIn(app, corpus, terms)
    await app.page.getByRole('button', { name: 'Draft', exact: true }).click()
  } else {
    await app.willOpen(app.file('draft.json', madeUpDraft(concepts)))
    await app.menu('open')
  }
  await app.page.locator(question).waitFor({ timeout: 600_000 })
  await app.page.keyboard.press('q')
}

async function work(app: App, { decisions, versions, pause }) {
  const { page } = app
  const times = { decision: [] as number[], version: [] as number[] }
  for (let turn = 1; turn <= decisions; turn++) {
    await page.waitForTimeout(pause)
    const accept = page
      .getByRole('region', { name: 'Review' })
      .getByRole('button', { name: /^Accept A/, disabled: false })
    const key = (await accept.count()) > 0 ? 'a' : 't'
    times.decision.push(await timeToChange(page, 'keydown', question, () => page.keyboard.press(key)))
    if (times.version.length >= Math.floor((turn * versions) / (decisions + 1) + 0.5)) continue
    await app.menu('saveVersion')
    await page.getByRole('dialog').getByRole('textbox').first().waitFor()
    times.version.push(await timeToChange(page, 'keydown', 'dialog', () => page.keyboard.press('Enter')))
  }
  const figures = (all: number[]) =>
    [0.5, 0.95, 1].map((share) => percentile(all, share).toFixed(0)).join(' / ') + ' ms (median / 95% / most)'
  report(`Each of ${times.decision.length} decisions`, figures(times.decision))
  report(`Each of ${times.version.length} versions`, figures(times.version))
}

async function close(app: App) {
  const start = performance.now()
  await app.quit()
  report('Quitting, with the closing backup', `${((performance.now() - start) / 1000).toFixed(2)} s`)
  const { log, versions, taxonomy } = await archiveIn(backupFiles(app).at(-1)!)
  const decisions = log.filter(({ how }) => how === 'single').length
  report(
    'The last backup holds',
    `${taxonomy.concepts.length} concepts, ${decisions} decisions, ${versions.length} versions`,
  )
  report('The database', megabytesIn(join(app.profile, 'IndexedDB')))
  report('All backups', megabytesIn(join(app.profile, 'Backups')))

  const page = await app.start()
  const project = page.getByRole('listitem').getByRole('button').first()
  await project.waitFor()
  const time = await timeToChange(page, 'click', question, () => project.click())
  report('Opening the project again', `${(time / 1000).toFixed(2)} s`)
}

new Command('tsx test/bench/history.ts')
  .option('--concepts <n>', 'of a made-up draft', wholeNumber(100), 30_000)
  .option('--corpus <files...>', 'drafts from these instead, so that each decision re-ranks')
  .option('--terms <file>')
  .option('--decisions <n>', 'how many to make', wholeNumber(1), 1000)
  .option('--versions <n>', 'how many to save among them', wholeNumber(1), 30)
  .option('--pause <ms>', 'between two decisions', wholeNumber(0), 0)
  .action((options) =>
    withApp(async (app) => {
      await begin(app, options)
      await work(app, options)
      await close(app)
    }),
  )
  .parseAsync()

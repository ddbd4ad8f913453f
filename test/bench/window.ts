// `npm run bench:window`: times the real window on given data. docs/reference/speed.md has the method.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { Command, Option } from 'commander'
import { wholeNumber } from '@main/cli/options'
import { projectRoot, withApp, type App } from '../support/app'
import { bringIn } from '../support/drafting'
import { measure } from './measure'
import { framesASecond, report, spread, timeToChange } from './window-probes'
import { decideFamilies, moveInBulk, scroll } from './workspace'

const question = '[aria-label="Review"] h2'

async function draft(app: App, { corpus, terms, method }) {
  const { page } = app
  await bringIn(app, corpus, terms)
  // The Terms screen counts the terms. That must end, and leave no counts behind, for a fair start.
  await page.waitForTimeout(1000)
  await page.getByRole('progressbar').waitFor({ state: 'detached', timeout: 300_000 })
  rmSync(join(app.profile, 'Counts'), { recursive: true, force: true })

  const command = [
    'node',
    join(projectRoot, 'out/main/espalier.js'),
    'draft',
    '--no-cache',
    '--method',
    method,
  ]
  const { seconds } = measure([
    ...command,
    '--corpus',
    ...corpus,
    '--terms',
    terms,
    '-o',
    join(app.folder, 'draft.json'),
  ])

  await page.getByRole('button', { name: 'Advanced…' }).click()
  await page.getByLabel('Method').selectOption(method)
  const submit = page.getByRole('dialog').getByRole('button', { name: 'Draft' })
  const inWindow = (await timeToChange(page, 'click', question, () => submit.click())) / 1000
  report(
    'Draft, from the click to the first question',
    `${inWindow.toFixed(2)} s, ${(inWindow / seconds).toFixed(2)}× the command line`,
  )
}

async function decide({ page }: App, { decisions, pause }) {
  await page.keyboard.press('q')
  const times: number[] = []
  for (let turn = 0; turn < decisions; turn++) {
    await page.waitForTimeout(pause)
    const wanted = { a: 'Accept A', r: 'Reject R', 1: /^1 / }
    const key = 'aa1ar'[turn % 5]
    const button = page
      .getByRole('region', { name: 'Review' })
      .getByRole('button', { name: wanted[key], disabled: false })
    const pressed = (await button.count()) > 0 ? key : 't'
    times.push(await timeToChange(page, 'keydown', question, () => page.keyboard.press(pressed)))
  }
  report('Key press to the next link, decision stored', spread(times))
}

async function search({ page }: App) {
  const labels = await page.getByRole('option').locator('p:first-child').allTextContents()
  const times: number[] = []
  for (const label of [...labels, ...labels, ...labels]) {
    await page.keyboard.press('Control+f')
    // Only the first letter is sure to change the matches, and it has the most of them.
    times.push(await timeToChange(page, 'keydown', 'dialog .options', () => page.keyboard.type(label[0])))
    await page.keyboard.press('Escape')
    await page.waitForTimeout(200)
  }
  report('Search, from the key press to the matches', spread(times))
}

async function pan({ page }: App) {
  await page.keyboard.press('Shift+G')
  await page.waitForTimeout(1500)
  const graph = page.getByRole('img', { name: /as a tree/ })
  report('Panning, as the graph opens', `${(await framesASecond(graph, 'wheel')).toFixed(0)} frames a second`)
  await page.getByRole('button', { name: 'Unfold all' }).click()
  await page.waitForTimeout(3000)
  report('Panning, with all unfolded', `${(await framesASecond(graph, 'wheel')).toFixed(0)} frames a second`)
}

async function reopen(app: App) {
  const page = await app.restart()
  const project = page.getByRole('listitem').getByRole('button').first()
  await project.waitFor()
  const time = await timeToChange(page, 'click', question, () => project.click())
  report('Opening the project after a restart', `${(time / 1000).toFixed(2)} s`)
}

new Command('npm run bench:window --')
  .requiredOption('--corpus <files...>')
  .requiredOption('--terms <file>')
  .addOption(new Option('--method <name>').choices(['evidence', 'heymann']).default('evidence'))
  .option('--decisions <n>', 'how many to time', wholeNumber(1), 100)
  .option('--pause <ms>', 'between two decisions', wholeNumber(0), 400)
  .action((options) =>
    withApp(async (app) => {
      await draft(app, options)
      await decide(app, options)
      await search(app)
      await decideFamilies(app, options)
      await scroll(app)
      await moveInBulk(app)
      await pan(app)
      await app.page.keyboard.press('q')
      await reopen(app)
    }),
  )
  .parseAsync()

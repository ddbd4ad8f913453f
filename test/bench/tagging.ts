// Times `espalier tag` against a Heymann draft, and the window's lists of documents. Build first.
//   test/support/electron-runtime npx tsx test/bench/tagging.ts TERMS CORPUS...
import { join, resolve } from 'node:path'
import { withApp, type App } from '../support/app'
import { measure, summarise } from './measure'
import { percentile } from './window-probes'

const [terms, ...corpus] = process.argv.slice(2).map((path) => resolve(path))
const runs = Number(process.env.RUNS ?? 3)

function timeCommand(name: string, ...args: string[]) {
  const line = [process.execPath, 'out/main/espalier.js', ...args, '--no-cache', '--corpus', ...corpus]
  const { seconds, processorSeconds, megabytes } = summarise(
    Array.from({ length: runs }, () => measure(line)),
  )
  console.log(
    `${name}: ${seconds.toFixed(2)} s, ${processorSeconds!.toFixed(2)} s of processor, ${megabytes!.toFixed(0)} MB`,
  )
}

async function timeWindow(app: App, taxonomy: string) {
  const { page } = app
  const timed = async (name: string, work: () => Promise<unknown>) => {
    const start = performance.now()
    await work()
    console.log(`${name}: ${((performance.now() - start) / 1000).toFixed(1)} s`)
  }
  page.setDefaultTimeout(300_000)
  await app.drop(page.locator('main'), taxonomy)
  await page.getByRole('button', { name: 'Export' }).click({ trial: true })
  await app.menu('show-documents')
  await app.drop(page.locator('main'), ...corpus)
  await page.getByRole('button', { name: 'Browse' }).click()
  await timed('First index', () => page.locator('article li, article .text').first().waitFor())

  // The largest concepts come first. The list and the reader are busy until their texts have come.
  const times: number[] = []
  const rows = page.getByRole('treeitem')
  for (let row = 3; row < Math.min(18, await rows.count()); row++) {
    await page.waitForTimeout(500)
    await page.evaluate(`document.addEventListener('click', () => {
      const start = performance.now()
      const isShown = () => !document.querySelector('[aria-busy="true"]')
      window.shownAfter = new Promise((done) => {
        const look = () => (isShown() ? setTimeout(() => done(performance.now() - start)) : requestAnimationFrame(look))
        requestAnimationFrame(look)
      })
    }, { once: true, capture: true })`)
    await rows.nth(row).click()
    times.push(await page.evaluate<number>('window.shownAfter'))
  }
  console.log(
    `Click on a concept to its documents: median ${percentile(times, 0.5).toFixed(0)} ms, longest ${Math.max(...times).toFixed(0)} ms`,
  )
  await rows.first().click()
  await timed('Search', async () => {
    await page.getByLabel('Search the documents').fill('iron liver')
    await page.getByText('Searching…').waitFor()
    await page.getByText('Searching…').waitFor({ state: 'detached' })
  })
  const heap = await (await page.context().newCDPSession(page)).send('Runtime.getHeapUsage')
  console.log(`The page's heap: ${(heap.usedSize / 2 ** 20).toFixed(0)} MB`)
}

void withApp(async (app) => {
  const taxonomy = join(app.folder, 'draft.json')
  timeCommand('Heymann draft', 'draft', '--method', 'heymann', '--terms', terms, '-o', taxonomy)
  timeCommand('tag', 'tag', taxonomy, '-o', join(app.folder, 'tags.csv'))
  await timeWindow(app, taxonomy)
})

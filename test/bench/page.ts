// Times a published page of 30,000 concepts in Chromium: `npx tsx test/bench/page.ts [BROWSER]`.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium } from '@playwright/test'
import { median } from 'd3-array'
import { writeHtml } from '@core/formats/html/write-html'
import { sketch } from '../support/sketch'

const size = 30_000
const word = (at: number) => ((at * 2654435761) % 2 ** 30).toString(36)
const lines = Array.from({ length: size - 1 }, (_, at) => `n${at + 1} < n${Math.floor(at / 8)}`)
const details = Array.from({ length: size }, (_, at) => [
  `n${at}`,
  {
    label: `${word(at)} ${word(at % 500)}`,
    synonyms: [word(at + size), word(at + 2 * size)],
    definition: Array.from({ length: 16 }, (_, place) => word(at + place)).join(' '),
    translations: { de: { label: word(at + 3 * size) } },
  },
])

async function main() {
  const folder = mkdtempSync(join(tmpdir(), 'espalier-page-'))
  const path = join(folder, 'page.html')
  writeFileSync(path, writeHtml(sketch(lines, Object.fromEntries(details))))
  const browser = await chromium.launch({ executablePath: process.argv[2] ?? '/usr/bin/chromium' })
  const [opens, searches] = [[], []]
  for (let run = 0; run < 5; run++) {
    const page = await browser.newPage()
    await page.goto(pathToFileURL(path).href)
    opens.push(await page.evaluate('performance.getEntriesByType("navigation")[0].loadEventEnd'))
    await page.waitForTimeout(500)
    for (const query of ['a', 'ab', 'abc', word(77), `${word(9)} ${word(9)}`, 'no such concept']) {
      searches.push(
        await page.evaluate(`(() => {
          const [start, input] = [performance.now(), document.querySelector('input')]
          input.value = ${JSON.stringify(query)}
          input.dispatchEvent(new Event('input'))
          document.body.offsetHeight
          return performance.now() - start
        })()`),
      )
    }
    await page.close()
  }
  await browser.close()
  rmSync(folder, { recursive: true })
  console.log(
    `Opens in ${median(opens).toFixed(0)} ms. Searches in ${median(searches).toFixed(0)} ms, and ${Math.max(...searches).toFixed(0)} at most.`,
  )
}

void main()

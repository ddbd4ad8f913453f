import type { App } from '../support/app'
import { framesASecond, report, spread, timeToChange } from './window-probes'

const status = '.bar [role="status"]'

export async function decideFamilies({ page }: App, { decisions, pause }) {
  await page.keyboard.press('f')
  const times: number[] = []
  for (let turn = 0; turn < decisions; turn++) {
    await page.waitForTimeout(pause)
    if (!(await page.getByRole('heading', { name: /^Which of these/ }).isVisible())) break
    times.push(
      await timeToChange(page, 'keydown', '[aria-label="Family"]', () => page.keyboard.press('Enter')),
    )
  }
  report(`Verdict to the next family, of ${times.length}`, spread(times))
}

/** The last 500 rows of the unfolded outline go under one concept, five times over. */
export async function moveInBulk({ page }: App) {
  await page.keyboard.press('o')
  await page.keyboard.press('*')
  const times: number[] = []
  for (let turn = 0; turn < 5; turn++) {
    await page.keyboard.press('Home')
    await page.keyboard.press('ArrowDown')
    const target = (await page.getByRole('treeitem', { selected: true }).locator('.label').textContent())!
    await page.keyboard.press('End')
    const keys = [...Array(41).fill('Shift+PageUp'), ...Array(7).fill('Shift+ArrowUp')]
    for (const key of keys) await page.keyboard.press(key)
    await page.keyboard.press('m')
    await page.getByRole('combobox', { name: 'Label or synonym' }).fill(target)
    await page.waitForTimeout(500)
    times.push(await timeToChange(page, 'keydown', status, () => page.keyboard.press('Enter')))
    if (turn === 0) console.log(await page.locator(status).textContent())
    await page.keyboard.press('Control+z')
    await page.getByText('Re-sorting…').waitFor({ state: 'hidden', timeout: 120_000 })
  }
  report('Moving 500 selected concepts', spread(times))
}

export async function scroll({ page }: App) {
  const views = [
    ['Shift+T', 'the top level', '[aria-label="Groups"]'],
    ['f', 'the list of families', '[aria-label="Parents, top down"]'],
    ['q', 'the queue', '[role="listbox"][aria-label="Queue"]'],
    ['o', 'the outline', '[role="tree"]'],
    ['Shift+O', 'the board', '[aria-label="Board"]'],
  ]
  for (const [key, name, selector] of views) {
    await page.keyboard.press(key)
    await page.waitForTimeout(1500)
    const rate = await framesASecond(page.locator(selector), 'scroll')
    report(`Scrolling ${name}`, `${rate.toFixed(0)} frames a second`)
  }
}

import { expect } from '@playwright/test'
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

/** The outline's last 500 concepts without children go under another group, five times over. */
export async function moveInBulk({ page }: App) {
  await page.keyboard.press('o')
  await page.keyboard.press('*')
  const times: number[] = []
  for (let turn = 0; turn < 5; turn++) {
    await page.keyboard.press('Home')
    await page.keyboard.press('ArrowDown')
    const target = (await page.getByRole('treeitem', { selected: true }).locator('.label').textContent())!
    await page.keyboard.press('End')
    await page.getByRole('tree').evaluate(markLeaves, 500)
    await page.getByRole('heading', { name: '500 concepts selected' }).waitFor()
    await page.keyboard.press('m')
    await page.getByRole('combobox', { name: 'Label or synonym' }).fill(target)
    await page.waitForTimeout(500)
    times.push(await timeToChange(page, 'keydown', status, () => page.keyboard.press('Enter')))
    await expect(page.locator(status)).toContainText('Moved 500 concepts')
    await page.keyboard.press('Control+z')
    await page.getByText('Re-sorting…').waitFor({ state: 'hidden', timeout: 120_000 })
  }
  report('Moving 500 separate concepts', spread(times))
}

/** Goes up from the cursor with Space and the arrow. It runs in the page, since a thousand real keys would take minutes. */
async function markLeaves(tree: HTMLElement, count: number) {
  for (let marked = 0; marked < count;) {
    const row = document.getElementById(tree.getAttribute('aria-activedescendant')!)!
    if (row.id === 'outline-0') throw new Error(`The taxonomy has only ${marked} concepts without children.`)
    const isLeaf = !row.hasAttribute('aria-expanded')
    if (isLeaf) marked++
    for (const key of isLeaf ? [' ', 'ArrowUp'] : ['ArrowUp'])
      tree.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }))
    await new Promise(requestAnimationFrame)
  }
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

import { expect, type Locator, type Page } from '@playwright/test'

const status = '.bar [role="status"]'

/** A curator who knows the right parents of every term, reads only the screen, and counts what their hands do. */
export class Curator {
  readonly counts = { keys: 0, clicks: 0, drags: 0, names: 0 }
  scrolls = 0

  /** `gold` has an entry for every term. A term without parents is a top concept. */
  constructor(
    readonly page: Page,
    private readonly gold: Map<string, string[]>,
  ) {}

  get actions() {
    return Object.values(this.counts).reduce((sum, count) => sum + count)
  }

  isTerm = (label: string) => this.gold.has(label)
  parentsOf = (label: string) => this.gold.get(label) ?? []

  async press(key: string) {
    this.counts.keys++
    await this.page.keyboard.press(key)
  }

  async click(target: Locator, modifiers: 'ControlOrMeta'[] = []) {
    this.counts.clicks++
    await target.click({ modifiers })
  }

  async drag(from: Locator, to: Locator) {
    this.counts.drags++
    await from.hover()
    await this.page.mouse.down()
    const box = (await to.boundingBox())!
    for (const x of [4, 8, 12]) await this.page.mouse.move(box.x + x, box.y + box.height / 2)
    await this.page.mouse.up()
  }

  async scroll(list: Locator, pixels: number) {
    this.scrolls++
    await list.evaluate(async (element, by) => {
      element.scrollBy(0, by)
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))
    }, pixels)
  }

  async lastReport() {
    return (await this.page.locator(status).textContent())!
  }

  /** Does something that edits the taxonomy, and waits until the status bar reports it. */
  async editing(act: () => Promise<unknown>) {
    const before = await this.lastReport()
    await act()
    await expect(this.page.locator(status)).not.toHaveText(before, { timeout: 20_000 })
  }

  /** People take longer over a question than a re-ranking does. */
  async think() {
    await this.page.waitForTimeout(50)
    await expect(this.page.getByText('Re-sorting…')).toBeHidden({ timeout: 120_000 })
  }

  /** In the Move dialog: clicks the parent if it is on offer, and otherwise types its name. */
  async chooseParent(parents: string[]) {
    const dialog = this.page.getByRole('dialog')
    await dialog.waitFor()
    const labels = dialog.locator('[role="option"] .label')
    const visible = async () => {
      await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
      return labelsInSight(labels, '[role="listbox"]')
    }
    let at = (await visible()).findIndex((label) => parents.includes(label!))
    let confirm = () => this.click(labels.nth(at))
    if (at < 0) {
      this.counts.names++
      await dialog.getByRole('combobox').fill(parents[0])
      at = (await visible()).indexOf(parents[0])
      if (at === 0) confirm = () => this.press('Enter')
    }
    await confirm()
    // A proposed link that stands in the way is dropped at the second asking.
    const refusal = dialog.getByRole('alert')
    await expect.poll(async () => (await refusal.count()) > 0 || (await dialog.count()) === 0).toBe(true)
    if ((await refusal.count()) > 0) await confirm()
  }
}

/** The text of each element, or null for one that its container has scrolled or wrapped out of sight. */
export function labelsInSight(labels: Locator, container: string) {
  return labels.evaluateAll(
    (elements, container) =>
      elements.map((element) => {
        const [box, frame] = [element, element.closest(container)!].map((each) =>
          each.getBoundingClientRect(),
        )
        const middle = (box.top + box.bottom) / 2
        return middle > frame.top && middle < frame.bottom ? element.textContent!.trim() : null
      }),
    container,
  )
}

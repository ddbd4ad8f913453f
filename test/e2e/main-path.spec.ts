import { existsSync, readFileSync, rmSync } from 'node:fs'
import { animalFiles, jsonLines, linksOf } from '../support/animals'
import { bringIn } from '../support/drafting'
import { expect, test } from '../support/window-test'
import { find, pick, question, stored } from '../support/workbench'

test('documents and terms become a reviewed, saved, reopened, redrafted and exported taxonomy', async ({
  app,
}) => {
  const corpus = app.file('animals.jsonl', animalFiles['corpus.jsonl'])
  await bringIn(app, [corpus], app.file('terms.tsv', animalFiles['terms.tsv']))
  let { page } = app
  await page.getByRole('button', { name: 'Draft', exact: true }).click()
  await question(app).waitFor()

  await find(app, 'owl')
  await page.keyboard.press('a')
  await find(app, 'cat')
  await pick(app, 'm', 'bird')
  await find(app, 'sparrow')
  await page.keyboard.press('Delete')
  await expect(page.getByText('Deleted “sparrow”')).toBeVisible()
  await page.keyboard.press('Control+s')
  await page.getByLabel('Name', { exact: true }).fill('First pass')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()

  rmSync(corpus)
  page = await app.restart()
  await page.getByRole('button', { name: /^animals/ }).click()
  await find(app, 'owl')
  await expect(question(app)).toHaveText('owl is a kind of bird')
  await expect(page.getByRole('group', { name: 'Evidence' })).toContainText('Birds such as owls are animals.')

  app.file('animals.jsonl', animalFiles['corpus.jsonl'] + jsonLines([{ text: 'A whale is a mammal.' }]))
  await app.menu('show-terms')
  await app.willOpen(app.file('more.txt', 'whale\n'))
  await page.getByRole('button', { name: 'Open a file…' }).click()
  await page.getByText('1 new term from more.txt').waitFor()
  await page.getByRole('button', { name: 'Redraft', exact: true }).click()
  await expect(page.getByText(/^Redrafted: 1 new concept/)).toBeVisible()
  await page.getByRole('button', { name: 'Review what is new' }).click()
  await expect(page.getByRole('listbox', { name: 'Queue' })).toContainText('whale')

  await app.menu('show-versions')
  await expect(page.getByText('First pass').first()).toBeVisible()
  const path = await app.willSave('animals.json')
  await app.menu('export')
  await page.getByLabel('Format').selectOption({ value: 'json' })
  await page.getByLabel('All links').check()
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Export/ })
    .click()
  await expect.poll(() => existsSync(path)).toBe(true)
  const json = readFileSync(path, 'utf8')
  expect(linksOf(json, 'accepted')).toEqual(['cat < bird', 'owl < bird'])
  expect(linksOf(json, 'rejected')).toEqual([])
  expect(linksOf(json).join()).not.toContain('sparrow')
})

test('decisions re-rank the other links, and leave the one on screen', async ({ app }) => {
  const { page } = app
  await app.menu('sample')
  await question(app).waitFor()
  const before = await stored(app)
  const panel = page.getByRole('region', { name: 'Review' })
  for (const key of 'qj') await page.keyboard.press(key)
  await page.evaluate(() => {
    for (const key of '111111')
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))
  })
  await expect.poll(async () => (await stored(app)).log.length).toBe(before.log.length + 6)
  const evidence = panel.getByRole('group', { name: 'Evidence' }).getByRole('heading')
  const rival = await panel.getByRole('button', { name: /^Why/ }).nth(1).getAttribute('aria-label')
  for (const key of 'ww') await page.keyboard.press(key)
  await expect(evidence).toHaveText(rival.replace('Why', 'Evidence for'))
  const onScreen = await question(app).textContent()
  const candidates = await panel.getByRole('group', { name: /candidates/i }).textContent()

  const known = new Set(before.estimates.map((each) => JSON.stringify(each)))
  const reranked = async () =>
    (await stored(app)).estimates.filter((each) => !known.has(JSON.stringify(each)))
  await expect.poll(async () => (await reranked()).length).toBeGreaterThan(0)
  expect(await question(app).textContent()).toBe(onScreen)
  expect(await panel.getByRole('group', { name: /candidates/i }).textContent()).toBe(candidates)

  for (let step = 0; step < 6; step++) await page.keyboard.press('Control+z')
  await expect(page.getByText(/^0 of \d+ reviewed/)).toBeVisible()
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled()
})

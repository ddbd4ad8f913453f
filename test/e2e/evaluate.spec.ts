import { readFileSync } from 'node:fs'
import { expect, test } from '../support/window-test'

test('the sample is scored, its settings compared, and one of them redrafted', async ({ app }) => {
  const { page } = app
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true })
  await app.menu('sample')
  await page.getByRole('region', { name: 'Review' }).waitFor()
  await app.menu('show-evaluate')
  await expect(page.getByLabel('Gold standard')).toHaveValue('sample')
  await expect(page.getByText(/of 179 gold links are found/)).toBeVisible()
  await app.expectAccessible()

  await button('Methods and settings').click()
  await button('Compare').click()
  await button('Cancel').click()
  await page.getByLabel('Also try reranking').uncheck()
  await button('Compare').click()
  const best = page.getByRole('table', { name: /best setting/ })
  await best.getByRole('button', { name: 'Weighted closeness' }).click()
  const promised = await best
    .getByRole('row', { name: /Weighted closeness/ })
    .getByRole('cell')
    .nth(4)
    .innerText()
  await app.expectAccessible()
  await button('Redraft with this setting').click()
  await expect(page.getByRole('heading', { name: 'Evaluate' })).toBeHidden()

  await app.menu('show-evaluate')
  await button('Scores').click()
  await expect(page.getByRole('row', { name: `Precision ${promised}`, exact: true })).toBeVisible()

  const stale = page.getByText('These figures are out of date')
  await button('Methods and settings').click()
  await expect(best).toBeVisible()
  await expect(stale).toBeHidden()
  await app.menu('show-curate')
  await app.menu('addConcept')
  await page.getByRole('dialog').getByRole('textbox').first().fill('Hydraulophone')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  await app.menu('show-evaluate')
  await expect(stale).toBeVisible()
})

test('a file or a saved version is the gold standard, and a wrong link leads to Curate', async ({ app }) => {
  const { page } = app
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true })
  await app.willOpen(app.file('mine.tsv', 'child\tparent\ndog\tanimal\ncat\tmammal\nmammal\tanimal\n'))
  await app.menu('open')
  await app.menu('saveVersion')
  await page.getByRole('dialog').getByRole('textbox').first().fill('Checked')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  await app.menu('show-evaluate')
  await page.getByLabel('Gold standard').selectOption({ label: 'Version: Checked' })
  await expect(page.getByText('3 of your 3 links are right')).toBeVisible()

  await app.willOpen(app.file('rocks.tsv', 'child\tparent\ngranite\trock\n'))
  await button('Open a file…').click()
  await expect(page.getByRole('alert')).toContainText('shares no concept')

  const gold = 'child\tparent\ndog\tmammal\ncat\tmammal\nmammal\tanimal\nowl\tanimal\n'
  await app.willOpen(app.file('gold.tsv', gold))
  await button('Open a file…').click()
  await expect(page.getByText('2 of 4 gold links are found')).toBeVisible()
  await page.getByLabel('Shared concepts only').check()
  await expect(page.getByText('2 of 3 gold links are found')).toBeVisible()

  await button('Wrong links (1)').click()
  const saved = await app.willSave('wrong.csv')
  await page.getByRole('button', { name: /CSV/ }).click()
  await expect(page.getByText('Saved wrong.csv')).toBeVisible()
  expect(readFileSync(saved, 'utf8')).toContain('dog,animal,"ancestor, 2 up",mammal')
  await button('dog').click()
  await expect(page.getByRole('heading', { name: 'Evaluate' })).toBeHidden()

  await app.page.reload()
  await page.getByRole('button', { name: /^mine/ }).click()
  await page.getByRole('navigation').waitFor()
  await app.menu('show-evaluate')
  await expect(page.getByText('2 of 4 gold links are found')).toBeVisible()
})

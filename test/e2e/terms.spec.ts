import { animalFiles } from '../support/animals'
import type { App } from '../support/app'
import { sketch } from '../support/sketch'
import { storedProject } from '../support/stored-work'
import { expect, test } from '../support/window-test'
import { curate, stored } from '../support/workbench'

const button = (app: App, name: string) => app.page.getByRole('button', { name, exact: true })
const terms = (app: App) => app.page.getByRole('listbox', { name: 'Terms' }).getByRole('option')
const term = (app: App, label: string) => terms(app).filter({ hasText: new RegExp(`^\\s*${label}`) })
const labels = async (app: App) =>
  (await storedProject(app)).concepts
    .filter(({ status }) => !status)
    .map(({ label }) => label)
    .sort()

async function paste(app: App, text: string) {
  await button(app, 'Paste…').click()
  await app.page.getByLabel('Terms, one a line').fill(text)
  await button(app, 'Add terms').click()
  await expect(app.page.getByRole('dialog')).toBeHidden()
}

async function redraft(app: App, name = 'Redraft') {
  await button(app, name).click()
  await expect(app.page.getByRole('listbox', { name: 'Terms' })).toBeHidden()
  await app.menu('show-terms')
}

test('a change on Terms is a change of the taxonomy, which no list, finding or redraft takes back', async ({
  app,
}) => {
  await app.drop(app.page.locator('main'), app.file('corpus.jsonl', animalFiles['corpus.jsonl']))
  await expect(app.page.getByRole('table', { name: 'Files' })).toBeVisible()
  await app.menu('show-terms')
  const list = 'animal\nmammal\ndog\nhound\nowl\nsparrow\n<img src=x>'
  await paste(app, list)
  await expect(term(app, 'dog')).toContainText('3')
  await button(app, 'Not found').click()
  await expect(terms(app)).toHaveText([/<img src=x>/])
  await terms(app).click()
  await app.page.keyboard.press('Space')
  await expect(app.page.getByText('6 of 7 terms included')).toBeVisible()
  await button(app, 'All').click()
  await redraft(app, 'Draft')

  await term(app, 'dog').click()
  await term(app, 'hound').click({ modifiers: ['ControlOrMeta'] })
  await button(app, 'Merge').click()
  await expect(term(app, 'dog')).toContainText(/hound.*4/)
  await term(app, 'owl').click()
  await app.page.getByLabel('Label', { exact: true }).fill('Night bird')
  await app.page.keyboard.press('Enter')
  await expect(term(app, 'Night bird')).toContainText('2')
  await term(app, 'sparrow').click()
  await app.page.keyboard.press('Delete')
  const kept = ['Night bird', 'animal', 'dog', 'mammal']
  await expect.poll(() => labels(app)).toEqual(kept)

  await paste(app, `${list.replace('sparrow', 'Sparrows').replace('hound', 'Hounds')}\nwolf`)
  const report = app.page.getByRole('status').filter({ hasText: 'Already there' })
  await expect(report).toContainText(
    /1 new term.*Hounds \(as “dog”\); owl \(as “Night bird”\).*Deleted earlier.*Sparrows/s,
  )
  await app.expectAccessible()
  await redraft(app)
  expect(await labels(app)).toEqual([...kept, 'wolf'])
  await expect(term(app, 'Night bird')).toContainText('2')

  await button(app, 'Find in the text').click()
  await expect(app.page.getByRole('status').filter({ hasText: /new terms?\./ })).toBeVisible()
  expect((await labels(app)).filter((label) => /sparrow|hound|owl/i.test(label))).toEqual([])
  await button(app, 'Deleted').click()
  await term(app, 'sparrow').click()
  await app.page.getByRole('complementary').getByRole('button', { name: 'Bring back' }).click()
  await expect.poll(() => labels(app)).toContain('sparrow')
})

test('deleting every term is logged, and is undone after a restart; a language changes no text', async ({
  app,
}) => {
  await curate(app, sketch(['lemon < fruit', 'apple < fruit']))
  await app.menu('show-terms')
  await app.page.getByLabel('Language').selectOption('de')
  await term(app, 'lemon').click()
  await app.page.keyboard.press('ControlOrMeta+a')
  await app.page.keyboard.press('Delete')
  await expect.poll(() => labels(app)).toEqual([])
  expect((await stored(app)).log.at(-1).summary).toBe('Deleted 3 concepts')

  await app.restart()
  await app.page.getByRole('button', { name: /^blood/ }).click()
  await app.menu('show-terms')
  await app.menu('undo')
  await expect.poll(async () => (await stored(app)).lines).toEqual(['apple < fruit', 'lemon < fruit'])
  await expect(app.page.getByLabel('Language')).toHaveValue('de')
  expect((await stored(app)).metadata.language).toBe('en')
})

test('a taxonomy opened as a term list may keep its links', async ({ app }) => {
  await app.menu('new')
  await app.menu('show-terms')
  await app.willOpen(app.file('gold.tsv', animalFiles['gold.tsv']))
  await button(app, 'Open a file…').click()
  await button(app, 'Keep its links').click()
  await expect(term(app, 'owl')).toContainText('bird')
})

test('a pasted term that was excluded is said to be so, and can be included', async ({ app }) => {
  await curate(app, sketch(['lemon < fruit']))
  await app.menu('show-terms')
  await paste(app, 'quince')
  await term(app, 'quince').click()
  await app.page.keyboard.press('Space')
  await expect(app.page.getByText('2 of 3 terms included')).toBeVisible()
  await paste(app, 'Quinces\nlemon')
  await expect(app.page.getByText('Already there (1): lemon.')).toBeVisible()
  await expect(app.page.getByText('Excluded earlier')).toContainText('Quinces (as “quince”)')
  await button(app, 'Include it').click()
  await expect(app.page.getByText('Already there (2)')).toBeVisible()
})

test('an imported term that is unticked keeps its row, and is ticked back into its place', async ({
  app,
}) => {
  await curate(app, sketch(['lemon < citrus', 'citrus < fruit', 'apple < fruit']))
  await app.menu('show-terms')
  const citrus = app.page.getByRole('option', { name: /^citrus/ })
  await citrus.getByTitle('Exclude').click()
  await expect(citrus).toContainText('Deleted from fruit')
  await citrus.getByTitle('Include').click()
  await expect
    .poll(async () => (await stored(app)).lines)
    .toEqual(['apple < fruit', 'citrus < fruit', 'lemon < citrus'])
})

import { readFileSync } from 'node:fs'
import { readSheets } from '@core/io/workbook'
import { Notes } from '@core/formats/notes'
import { writeSheets } from '@core/formats/workbook'
import type { App } from '../support/app'
import { linesOf, sketch } from '../support/sketch'
import { archiveIn, openProjectFile } from '../support/stored-work'
import { expect, test } from '../support/window-test'
import { curate, find, stored } from '../support/workbench'

const button = (app: App, name: string | RegExp) => app.page.getByRole('button', { name, exact: true })
const start = [
  'apple <? fruit',
  'carrot <? fruit',
  'leek <? vegetable',
  'lemon <? fruit',
  'tomato <? vegetable',
]

/** The sheet as a reviewer returns it: sorted another way, with a column of their own. */
async function filledIn(app: App, path: string, name: string, answers: Record<string, string[]>) {
  const [{ rows }] = await readSheets({
    name,
    chunks: async function* () {
      yield new Uint8Array(readFileSync(path))
    },
  })
  const cells = rows.map((row) => ['', ...row.cells])
  const questions = cells.splice(5).reverse()
  for (const row of questions) answers[row[6]]?.forEach((text, at) => (row[3 + at] = text))
  cells[4][0] = 'My notes'
  return app.file(
    `${name}.xlsx`,
    await writeSheets([{ name: 'Review', rows: [...cells, ...questions], widths: [] }], new Notes()),
  )
}

test('two sheets and a project file end as one taxonomy, and only the disagreements are asked', async ({
  app,
}) => {
  await curate(app, sketch(start))
  const own = await app.willSave('own.espalier')
  await app.menu('saveProject')
  await expect(app.page.getByText('Saved own.espalier')).toBeVisible()
  const sheet = await app.willSave('sheet.xlsx')
  await app.menu('writeSheet')
  await app.page.getByLabel('All that is unreviewed').check()
  await app.expectAccessible()
  await button(app, /^Save \d+ questions/).click()
  await expect(app.page.getByText('Saved sheet.xlsx')).toBeVisible()

  await find(app, 'leek')
  await app.page.keyboard.press('a')
  await find(app, 'lemon')
  await app.page.keyboard.press('r')
  await expect.poll(async () => (await stored(app)).lines).toContain('lemon <x fruit')
  const theirs = await app.willSave('theirs.espalier')
  await app.menu('saveProject')
  await expect(app.page.getByText('Saved theirs.espalier')).toBeVisible()
  await openProjectFile(app, own)
  await expect(app.page).toHaveTitle(/from own/)

  const files = [
    await filledIn(app, sheet, 'Ann', {
      apple: ['y'],
      carrot: ['No ', 'vegetabel'],
      lemon: ['Yes', '', 'A citrus.'],
      tomato: ['yes'],
    }),
    await filledIn(app, sheet, 'Bo', {
      apple: ['Yes'],
      carrot: ['no'],
      tomato: ['No', 'fruit', 'It has seeds.'],
    }),
    theirs,
  ]
  await app.willOpen(...files)
  await app.menu('takeInReviews')
  await expect(app.page.getByRole('region', { name: 'theirs.espalier' })).toBeVisible()
  await expect(app.page.getByRole('list', { name: 'Changes' }).getByRole('listitem')).toHaveCount(3)
  await app.expectAccessible()
  await button(app, 'Apply').click()
  const questions = app.page.getByRole('listbox', { name: 'Questions' }).getByRole('option')
  await expect(questions).toHaveText([/lemon/, /tomato/])
  await expect(app.page.getByRole('complementary')).toContainText(/2 of 4 links.*alpha.*It has seeds/s)
  await app.expectAccessible()

  await app.menu('undo')
  await expect(app.page.getByText('Have colleagues check the taxonomy')).toBeVisible()
  await app.menu('redo')
  await button(app, /Keep it under “fruit”/).click()
  await expect(questions).toHaveCount(1)
  await app.page.keyboard.press('2')
  await expect(app.page.getByText('Every question is settled')).toBeVisible()

  await app.menu('takeInReviews')
  await expect(app.page.getByRole('region', { name: 'theirs.espalier' })).toBeVisible()
  await expect(button(app, 'Apply')).toBeDisabled()
  await app.menu('show-curate')
  await find(app, 'tomato')
  await expect(app.page.getByRole('region', { name: 'Colleagues' })).toContainText('It has seeds.')
  const exported = await app.willSave('all.espalier')
  await app.menu('saveProject')
  await expect(app.page.getByText('Saved all.espalier')).toBeVisible()
  expect(linesOf((await archiveIn(exported)).taxonomy)).toEqual([
    'apple < fruit',
    'carrot < vegetable',
    'carrot <x fruit',
    'leek < vegetable',
    'lemon < fruit',
    'tomato < fruit',
  ])
})

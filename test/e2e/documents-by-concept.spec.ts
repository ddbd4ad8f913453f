import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import type { App } from '../support/app'
import { expect, test } from '../support/window-test'

const papers = `Authors,Title,Year,Source title,DOI,Abstract
Lee A.,Solar panels on barns,2020,Power,10.1000/1,A solar panel and a wind turbine share a roof.
Kim B.,Wind turbines at sea,2021,Power,10.1000/2,Salt wears <script> into them.
Kim B.,Heat pumps in flats,2021,Homes,10.1000/3,A heat pump warms a flat.
Roy C.,Heat pumps in schools,2019,Homes,10.1000/4,Each heat pump is quiet.
Roy C.,Batteries,2021,Power,10.1000/5,A battery ages.
`
const links =
  'child,parent\nsolar panel,generation\nwind turbine,generation\nbattery,storage\nflywheel,storage\n'

const button = (app: App, name: string) => app.page.getByRole('button', { name, exact: true })
const drop = (app: App, ...paths: string[]) => app.drop(app.page.locator('main'), ...paths)
const listed = (app: App) => app.page.getByRole('listbox', { name: 'Documents' }).getByRole('option')
const concept = (app: App, label: string) =>
  app.page.getByRole('tree', { name: 'Concepts' }).getByRole('treeitem', { name: label })

test('a theme opens its papers, and the counts follow edits', async ({ app }) => {
  const { page } = app
  await drop(app, app.file('links.csv', links))
  await expect(page.getByText('generation').first()).toBeVisible()
  await app.menu('show-documents')
  await drop(app, app.file('papers.csv', papers))
  await button(app, 'Browse').click()

  await expect(concept(app, 'generation')).toHaveText(/generation\s*2/)
  await concept(app, 'generation').click()
  await expect(listed(app)).toHaveText([
    /Wind turbines at sea\s*Kim B. · 2021 · Power/,
    /Solar panels on barns/,
  ])
  const reader = page.getByRole('article', { name: 'Document' })
  await expect(reader).toContainText('Salt wears <script> into them.')
  await page.getByLabel('Search the documents').fill('lee roof')
  await expect(reader).toContainText('doi:10.1000/1')
  await expect(reader.locator('mark')).toHaveText(['Solar panels', 'solar panel', 'wind turbine'])
  await app.expectAccessible()

  await button(app, 'Coverage').click()
  const uncovered = page.getByRole('region', { name: 'Documents with no concept' })
  await expect(uncovered).toContainText(/2 documents\s+of 5/)
  await expect(
    page.getByRole('region', { name: 'Concepts with no document' }).getByRole('listitem'),
  ).toHaveText(['flywheel'])
  await button(app, '2020: 1 document, 100%').click()
  await expect(listed(app)).toHaveText([/Solar panels on barns/])
  await button(app, 'Close').click()
  await uncovered.getByRole('button', { name: /^Add heat/ }).click()
  await expect(uncovered).toContainText('every document mentions a concept')
  await button(app, 'Undo').last().click()
  await expect(uncovered).toContainText(/2 documents\s+of 5/)
  await app.expectAccessible()

  const table = await app.willSave('tags.csv')
  await button(app, 'CSV…').click()
  await expect(page.getByText('Saved tags.csv.')).toBeVisible()
  expect(readFileSync(table, 'utf8')).toContain('Batteries,battery,storage')
})

test('an encoding is chosen with a preview, and refusals and changed files stay in sight', async ({
  app,
}) => {
  const { page } = app
  const western = app.file('excel.csv', Buffer.from('title,text\nSj\xf6gren\x92s,Dry eyes.\n', 'latin1'))
  const grown = app.file('papers.csv', papers)
  await drop(app, western, grown, app.file('one.pdf', 'no'))
  await expect(button(app, 'Read the file')).toBeDisabled()
  await page.getByLabel('Encoding').selectOption('windows-1252')
  await expect(page.getByRole('region', { name: 'First records' })).toContainText('Sjögren’s')
  await app.expectAccessible()
  await button(app, 'Read the file').click()
  const files = page.getByRole('table', { name: 'Files' })
  await expect(files).toContainText('excel.csv')
  await expect(page.getByRole('alert')).toContainText('one.pdf is not a PDF')

  await app.menu('show-terms')
  appendFileSync(grown, 'Lee A.,Tides,2022,Power,,They turn.\n')
  rmSync(western)
  await expect(async () => {
    await app.menu('show-terms')
    await app.menu('show-documents')
    await expect(files.getByRole('row', { name: /papers.csv/ })).toContainText(/Changed.*6/s, {
      timeout: 1000,
    })
  }).toPass()
  await expect(files.getByRole('row', { name: /excel.csv/ })).toContainText('is no longer in')

  await button(app, 'OK').click()
  await expect(files).not.toContainText('Changed')
  writeFileSync(grown, readFileSync(grown, 'utf8').replace('Tides', 'Waves'))
  await expect(async () => {
    await app.menu('show-terms')
    await app.menu('show-documents')
    await expect(files, 'a change that keeps the size').toContainText('Changed', { timeout: 1000 })
  }).toPass()
})

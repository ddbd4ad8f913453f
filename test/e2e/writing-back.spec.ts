import { appendFileSync, copyFileSync, readFileSync } from 'node:fs'
import type { App } from '../support/app'
import { expect, test } from '../support/window-test'

/** Opens a copy of a fixture, which is also where the save dialog will point. */
async function openCopy(app: App, name: string) {
  const path = await app.willSave(name)
  copyFileSync(`test/core/formats/fixtures/${name}`, path)
  await app.willOpen(path)
  await app.menu('open')
  await expect(app.page.getByText(/Kept for writing back/)).toBeVisible()
  return { path, original: readFileSync(path, 'utf8') }
}

function exportDialog(app: App) {
  const dialog = app.page.getByRole('dialog', { name: 'Export' })
  return { dialog, submit: () => dialog.getByRole('button', { name: 'Export…' }).click() }
}

test('an opened vocabulary is written back, and is never replaced with less than it holds', async ({
  app,
}) => {
  const { path, original } = await openCopy(app, 'boats.ttl')
  await app.restart()
  const { dialog, submit } = exportDialog(app)
  await app.page.getByText('Boote').first().click()
  await expect(app.page.getByText('Kanu').first()).toBeVisible()
  await app.willSave('boats.ttl')
  await app.menu('export')
  await expect(dialog.getByText('The file will have the same bytes.')).toBeVisible()
  await dialog.getByLabel('Format').selectOption('OWL (Turtle)')
  await expect(dialog.getByRole('region', { name: 'Before you export' })).toContainText('length')
  await submit()
  await expect(dialog.getByRole('alert')).toContainText('boats.ttl was left as it is')
  expect(readFileSync(path, 'utf8')).toBe(original)

  await dialog.getByLabel('Title').fill('Wasserfahrzeuge')
  await dialog.getByLabel('Format').selectOption({ index: 0 })
  await expect(dialog.getByRole('region', { name: 'Changes' })).toContainText('Title: Wasserfahrzeuge')
  await app.expectAccessible()
  await submit()
  await expect(app.page.getByText(/Exported boats\.ttl as SKOS/)).toBeVisible()
  expect(readFileSync(path, 'utf8')).toBe(original.replace('"Boote"', '"Wasserfahrzeuge"'))

  await app.menu('export')
  await submit()
  await expect(dialog).toBeHidden()
  appendFileSync(path, '# A colleague was here.\n')
  await app.menu('export')
  await submit()
  await expect(dialog.getByRole('alert')).toContainText('no longer the file')
  expect(readFileSync(path, 'utf8')).toContain('A colleague')
})

test('a title typed into an export that is cancelled renames nothing', async ({ app }) => {
  await openCopy(app, 'vessels.obo')
  const { dialog, submit } = exportDialog(app)
  await app.menu('export')
  await dialog.getByLabel('Format').selectOption('CSV')
  await dialog.getByText('Title, base IRI and licence').click()
  await dialog.getByLabel('Title').fill('Never mind')
  await app.electron.evaluate(({ dialog }) => {
    dialog.showSaveDialog = async () => ({ canceled: true, filePath: '' })
  })
  await submit()
  await dialog.getByRole('button', { name: 'Cancel' }).click()
  await app.menu('export')
  await dialog.getByLabel('Format').selectOption('CSV')
  await expect(dialog.getByLabel('Title')).toHaveValue('ves')
})

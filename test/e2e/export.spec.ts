import { readFileSync } from 'node:fs'
import type { App } from '../support/app'
import { savedArchive } from '../support/stored-work'
import { expect, test } from '../support/window-test'

async function openExport(app: App) {
  await app.menu('export')
  return app.page.getByRole('dialog', { name: 'Export' })
}

test('a draft is exported only once the user has chosen its links, and its concepts are then published', async ({
  app,
}) => {
  await app.menu('sample')
  await app.page.getByText('Top level').first().waitFor()
  const dialog = await openExport(app)
  const exportButton = dialog.getByRole('button', { name: 'Export…' })
  await expect(exportButton).toBeDisabled()
  await dialog.getByLabel('All links').check()
  await dialog.getByLabel('Base IRI').fill('my instruments')
  await expect(dialog.getByRole('alert')).toContainText('full address')
  await expect(exportButton).toBeDisabled()
  await app.expectAccessible()

  await dialog.getByLabel('Base IRI').fill('https://example.com/music/')
  await dialog.getByLabel('Title').fill('Music & <more>')
  await dialog.getByLabel('Licence').fill('https://example.com/licence')
  const owl = await app.willSave('music.owl')
  await exportButton.click()
  await expect(app.page.getByText(/Exported music\.owl as OWL.*marked as proposed/)).toBeVisible()
  for (const part of [
    '<owl:Class rdf:about="https://example.com/music/c',
    'Music &amp; &lt;more&gt;',
    '"https://example.com/licence"',
    '>proposed<',
  ]) {
    expect(readFileSync(owl, 'utf8')).toContain(part)
  }
  const { project, taxonomy } = await savedArchive(app)
  expect(project.metadata.baseIri).toBe('https://example.com/music/')
  expect(new Set(taxonomy.concepts.map(({ published }) => published))).toEqual(new Set([true]))

  await openExport(app)
  await expect(exportButton).toBeDisabled()
  await dialog.getByLabel('Accepted links only').check()
  await dialog.getByLabel('Format').selectOption('SKOS (Turtle)')
  const skos = await app.willSave('music.ttl')
  await exportButton.click()
  await expect(app.page.getByText(/Exported music\.ttl as SKOS.*left out/)).toBeVisible()
  expect(readFileSync(skos, 'utf8')).toContain('a skos:Concept;')
  expect(readFileSync(skos, 'utf8')).not.toContain('skos:broader')
})

test('an imported taxonomy needs no choice, and a failed export can be tried again', async ({ app }) => {
  await app.willOpen('test/core/formats/fixtures/cells.owl')
  await app.menu('open')
  await expect(app.page.getByText(/never fetched/)).toBeVisible()
  const dialog = await openExport(app)
  await expect(dialog.getByRole('radio')).toHaveCount(0)
  await app.willSave('no such folder/cells.owl')
  await dialog.getByRole('button', { name: 'Export…' }).click()
  await expect(dialog.getByRole('alert')).toContainText('cells.owl')

  const workbook = await app.willSave('cells.xlsx')
  await dialog.getByRole('button', { name: 'Export…' }).click()
  await expect(
    app.page.getByText(/Exported cells\.xlsx as Excel workbook\. The name asked for/),
  ).toBeVisible()
  expect(readFileSync(workbook, 'latin1')).toMatch(/^PK/)
})

import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { App } from '../support/app'
import { exampleProject } from '../support/example-project'
import {
  archiveIn,
  backupFiles,
  dumpDatabase,
  loadDatabase,
  openProjectFile,
  savedArchive,
} from '../support/stored-work'
import { expect, test } from '../support/window-test'

const storedDatabase = JSON.parse(readFileSync(join(__dirname, 'fixtures/database-format-1.json'), 'utf8'))

async function expectExampleProject(app: App) {
  await app.page.getByRole('button', { name: /^Blood/ }).click()
  expect(await savedArchive(app)).toEqual(exampleProject)
}

test('a database of the first format opens, and a newer one is refused and untouched', async ({ app }) => {
  await loadDatabase(app, storedDatabase)
  await expectExampleProject(app)

  const newer = { version: 20, stores: { novelties: [['a', 1]] as [string, number][] } }
  await loadDatabase(app, newer)
  await expect(app.page.getByText('saved by a newer version of Espalier')).toBeVisible()
  await app.expectAccessible()
  expect(await dumpDatabase(app)).toEqual(newer)
})

test('backups bring a project back when the database opens empty or will not open', async ({ app }) => {
  await openProjectFile(app)
  await expect.poll(() => backupFiles(app)).toHaveLength(1)
  expect(await dumpDatabase(app), 'a change of format needs a new version number').toEqual(storedDatabase)

  await test.step('empty', async () => {
    await app.quit()
    rmSync(join(app.profile, 'IndexedDB'), { recursive: true })
    await app.start()
    await expect(app.page.getByRole('listitem')).toContainText('3 concepts · 2 decisions')
    await app.expectAccessible()
    await app.page.getByRole('button', { name: 'Restore 1 project' }).click()
    await expectExampleProject(app)
  })

  await test.step('corrupt, with the latest backup damaged too', async () => {
    await app.quit()
    for (const entry of readdirSync(join(app.profile, 'IndexedDB'), {
      recursive: true,
      withFileTypes: true,
    })) {
      if (entry.isFile()) writeFileSync(join(entry.parentPath, entry.name), 'damaged\n')
    }
    const [backup] = backupFiles(app)
    writeFileSync(backup.replace(/\d{4}(?=-\d\d-\d\dT)/, '2999'), readFileSync(backup).subarray(0, 200))
    await app.start()
    await app.page.getByRole('button', { name: 'Start a new database' }).click()
    await expect(app.page.getByRole('listitem')).toContainText('A later backup could not be read')
    await app.page.getByRole('button', { name: 'Restore 1 project' }).click()
    await expectExampleProject(app)
    const copy = readdirSync(app.profile).find((name) => name.startsWith('Old database'))!
    expect(readdirSync(join(app.profile, copy, 'IndexedDB'))).not.toEqual([])
  })

  await test.step('closing backs up the last change', async () => {
    await app.menu('renameProject')
    await app.page.getByRole('textbox').fill('Blood cells')
    await app.page.keyboard.press('Enter')
    await expect(app.page).toHaveTitle(/^Blood cells/)
    await app.restart()
    expect((await archiveIn(backupFiles(app).at(-1)!)).project.metadata.title).toBe('Blood cells')
    await app.page.getByRole('button', { name: /^Blood/ }).click()
  })

  await test.step('a backup opens as a copy', async () => {
    await app.menu('backups')
    await app.page.getByRole('button', { name: 'Open a copy' }).last().click()
    await expect(app.page).toHaveTitle(/^Blood \(backup of/)
    expect((await savedArchive(app)).taxonomy.links).toEqual(exampleProject.taxonomy.links)
  })
})

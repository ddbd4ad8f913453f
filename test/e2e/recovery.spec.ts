import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { changesBetween } from '@core/taxonomy/changes-between'
import type { App } from '../support/app'
import { exampleProject } from '../support/example-project'
import {
  archiveIn,
  backupFiles,
  dumpDatabase,
  exampleProjectFile,
  loadDatabase,
  openProjectFile,
  savedArchive,
} from '../support/stored-work'
import { expect, test } from '../support/window-test'

const fixture = (name: string) => join(__dirname, 'fixtures', name)
const storedDatabase = (format: number) =>
  JSON.parse(readFileSync(fixture(`database-format-${format}.json`), 'utf8'))
const filesIn = (folder: string, pattern: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => pattern.test(path) && statSync(path).isFile())

async function expectExampleProject(app: App) {
  await app.page.getByRole('button', { name: /^Blood/ }).click()
  expect(await savedArchive(app)).toMatchObject(exampleProject)
}

test('a database of each format opens, even after a kill while migrating, but not a newer one', async ({
  app,
}) => {
  test.skip(process.platform === 'win32', 'It needs process groups.')
  // By the time that it writes the log, the migration has deleted the old rows.
  await app.page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values)
      const stall = () => this.count().addEventListener('success', stall)
      if (this.name === 'log') request.addEventListener('success', () => (stall(), console.debug('halfway')))
      return request
    }
  })
  const halfway = app.page.waitForEvent('console', (message) => message.text() === 'halfway')
  await loadDatabase(app, storedDatabase(1))
  await halfway
  await app.kill()
  await app.start()
  await expectExampleProject(app)
  await loadDatabase(app, storedDatabase(2))
  await expectExampleProject(app)

  const newer = { version: 30, stores: { novelties: [['a', 1]] as [string, number][] } }
  await loadDatabase(app, newer)
  await expect(app.page.getByText('saved by a newer version of Espalier')).toBeVisible()
  await app.expectAccessible()
  expect(await dumpDatabase(app)).toEqual(newer)
})

test('backups bring a project back when the database opens empty or will not open', async ({ app }) => {
  await openProjectFile(app, exampleProjectFile.replace('format-1', 'format-2'))
  await expect.poll(() => backupFiles(app)).toHaveLength(1)
  expect(await dumpDatabase(app), 'a change of format needs a new version number').toEqual(storedDatabase(2))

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
    writeFileSync(backup.replace(/\d{4}(?=-\d\d-\d\dT)/, '2999'), readFileSync(backup).subarray(0, 20))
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
    await expect(app.page).toHaveTitle(/^Blood cells/)
  })

  await test.step('a backup opens as a copy', async () => {
    await app.menu('backups')
    await app.page.getByRole('button', { name: 'Open a copy' }).last().click()
    await expect(app.page).toHaveTitle(/^Blood \(backup of/)
    expect((await savedArchive(app)).taxonomy.links).toEqual(exampleProject.taxonomy.links)
  })
})

test('a profile of the first release opens whole, and its backups mend it after faults of the disk', async ({
  app,
}) => {
  const released = await archiveIn(exampleProjectFile.replace('format-1', 'format-1-instruments'))
  const database = join(app.profile, 'IndexedDB')
  const open = () =>
    app.page
      .getByRole('button', { name: /^Musical instruments/ })
      .first()
      .click()
  const rename = async (title: string) => {
    await app.menu('renameProject')
    await app.page.getByRole('dialog').getByRole('textbox').fill(title)
    await app.page.keyboard.press('Enter')
    await expect(app.page).toHaveTitle(`${title} – Espalier`)
  }
  await app.quit()
  rmSync(database, { recursive: true })
  execFileSync('tar', ['xzf', fixture('format-1-profile.tar.gz'), '--no-same-owner', '-C', app.profile])
  await app.start()
  await open()
  const migrated = await savedArchive(app)
  expect(changesBetween(migrated.taxonomy, released.taxonomy)).toEqual([])
  expect(changesBetween(migrated.versions[0].taxonomy, released.versions[0].taxonomy)).toEqual([])
  expect([migrated.log, migrated.attachments]).toEqual([released.log, released.attachments])

  await test.step('a log that is cut short', async () => {
    const log = filesIn(database, /\.log$/)
      .sort()
      .at(-1)!
    const { size } = statSync(log)
    await rename('Musical instruments, later')
    await app.quit()
    truncateSync(log, size)
    await app.start()
    await expect(app.page.getByRole('listitem')).toContainText('The database lacks your last change')
    await app.page.getByRole('button', { name: 'Restore 1 project' }).click()
    await expect(app.page.getByRole('listitem')).toContainText('Musical instruments, later')
    await app.menu('backups')
    await expect(app.page.getByRole('dialog')).toContainText('Kept after a fault')
  })

  await test.step('files of large rows that are cut short', async () => {
    await app.quit()
    const blobs = filesIn(database, /\.blob/)
    expect(blobs).not.toEqual([])
    for (const path of blobs) truncateSync(path, 1000)
    await app.start()
    await open()
    await expect(app.page.getByRole('dialog', { name: /is damaged/ })).toContainText('166 concepts')
    await app.expectAccessible()
    await app.page.getByRole('button', { name: 'Restore', exact: true }).click()
    await expect(app.page.getByText('Restored the project.')).toBeVisible()
    const restored = await savedArchive(app)
    expect(changesBetween(restored.taxonomy, migrated.taxonomy)).toEqual([])
    expect(restored.attachments).toEqual(migrated.attachments)
  })
})

import { readdirSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import type { App } from '../support/app'
import { draftFromFiles } from '../support/drafting'
import { smallDisk } from '../support/small-disk'
import { openProjectFile, savedArchive } from '../support/stored-work'
import { expect, test } from '../support/window-test'

const needsRoot = 'Mounting a small disk needs root on Linux.'
const reviewed = (app: App, count: number) =>
  expect(app.page.getByRole('progressbar', { name: 'Reviewed' })).toHaveJSProperty('value', count)
const reopen = (app: App) => app.page.getByRole('listitem').first().getByRole('button').first().click()

async function acceptNext(app: App) {
  await app.menu('mode-queue')
  await app.menu('accept')
}

test('saving to a full or read-only disk says so and harms no file', async ({ app }) => {
  const folder = join(app.folder, 'disk')
  const disk = smallDisk(folder, 1)!
  test.skip(!disk, needsRoot)
  try {
    await openProjectFile(app)
    const path = await app.willSave('disk/blood.espalier')
    await app.menu('saveProject')
    await app.page.getByText('Saved blood.espalier').waitFor()
    const before = readFileSync(path)

    disk.fill()
    await app.menu('saveProject')
    await expect(app.page.getByRole('alert')).toContainText(/The disk is full.*save it elsewhere/)
    disk.makeRoom()
    disk.makeReadOnly()
    await app.menu('saveProject')
    await expect(app.page.getByRole('alert')).toContainText(/read-only\. Save it elsewhere/)
    expect(readFileSync(path)).toEqual(before)
    expect(readdirSync(folder)).toEqual(['blood.espalier'])
    expect((await savedArchive(app)).project.id).toBe('blood')
  } finally {
    disk.unmount()
  }
})

test('a database on a full disk loses nothing, then or at any later start', async ({ app }) => {
  await app.quit()
  const disk = smallDisk(app.profile, 64)!
  test.skip(!disk, needsRoot)
  try {
    await app.start()
    await app.menu('sample')
    await app.page.locator('[aria-label="Groups"]').waitFor()
    await app.menu('mode-queue')
    await reviewed(app, 0)
    await acceptNext(app)
    await reviewed(app, 1)

    // This write is larger than the room that is left in a block, so the disk takes only a part of it.
    disk.fill()
    await app.menu('saveVersion')
    await app.page.getByRole('dialog').getByRole('textbox').last().fill('A long note. '.repeat(1000))
    await app.page.getByRole('dialog').getByRole('button', { name: 'Save' }).click()
    await app.page.getByRole('dialog', { name: 'Espalier cannot save' }).getByRole('button').click()
    await expect(app.page.getByRole('alert')).toContainText('full disk')

    disk.makeRoom()
    await app.page.getByRole('button', { name: 'Try again' }).click()
    await reopen(app)
    await acceptNext(app)
    await reviewed(app, 2)
    await app.restart()
    await reopen(app)
    await reviewed(app, 2)
  } finally {
    await app.quit()
    disk.unmount()
  }
})

test('a failed write and a crashed page each say so, and work goes on', async ({ app }) => {
  await openProjectFile(app)
  await reviewed(app, 2)
  await app.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values)
      if (this.name !== 'log') return request
      IDBObjectStore.prototype.put = put
      request.addEventListener('success', () => this.transaction.abort())
      return request
    }
  })
  await acceptNext(app)
  await expect(app.page.getByRole('alert')).toContainText('That was not saved')
  await reviewed(app, 2)
  expect((await savedArchive(app)).taxonomy.links.at(-1)!.status).toBe('proposed')
  await acceptNext(app)
  await reviewed(app, 3)

  // Playwright cannot follow a page through a crash, so the rest is seen from the main process.
  const seen = await app.electron.evaluate(async ({ BrowserWindow, dialog }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows()
    let asked: unknown
    dialog.showMessageBox = async (_window: unknown, options?: unknown) => {
      asked = options
      return { response: 0, checkboxChecked: false }
    }
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await new Promise((resolve) => webContents.once('did-finish-load', () => resolve(true)))
    const text = await webContents.executeJavaScript(`new Promise((resolve) => setInterval(() => {
      const status = document.querySelector('progress[aria-label=Reviewed]')
      if (status) resolve(status.value + ' of ' + status.max + ' reviewed')
      else document.querySelector('li button')?.click()
    }, 100))`)
    return { asked, text }
  })
  expect(seen).toMatchObject({
    asked: { message: 'Espalier stopped unexpectedly.', buttons: ['Reopen', 'Quit'] },
    text: '3 of 3 reviewed',
  })
})

test('a moved corpus and a dead utility process each say so, and work goes on', async ({ app }) => {
  const corpus = app.file('notes.txt', 'A dog is an animal.\nThe cat is an animal too.\nAny animal eats.\n')
  await draftFromFiles(app, corpus, app.file('terms.txt', 'animal\ndog\ncat\n'))
  const failure = app.page.getByRole('dialog', { name: /did not finish/ })

  renameSync(corpus, `${corpus}.moved`)
  await app.menu('redraft')
  await expect(failure).toContainText(`notes.txt is no longer in ${app.folder}. Put it back`)
  await failure.getByRole('button').click()
  await acceptNext(app)
  await reviewed(app, 1)
  renameSync(`${corpus}.moved`, corpus)

  // Stopped processes take the job and make no headway, so it is certain to be running when they die.
  const stopped = await app.jobProcesses()
  for (const pid of stopped) process.kill(pid, 'SIGSTOP')
  await app.menu('redraft')
  await app.page.getByRole('dialog', { name: 'Redrafting' }).waitFor()
  for (const pid of stopped) process.kill(pid, 'SIGKILL')
  await expect(failure).toContainText('The background process stopped unexpectedly')
  await failure.getByRole('button').click()
  await app.menu('redraft')
  await app.page
    .getByText(/^Redrafted/)
    .first()
    .waitFor()
  await reviewed(app, 1)
})

test('a redraft keeps a decision that is still on its way to the disk', async ({ app }) => {
  await app.menu('sample')
  await reviewed(app, 0)
  await app.menu('mode-queue')
  await app.menu('next')
  await app.electron.evaluate(({ Menu }) => {
    for (const id of ['top', 'redraft']) Menu.getApplicationMenu()!.getMenuItemById(id)!.click()
  })
  await app.page
    .getByText(/^Redrafted/)
    .first()
    .waitFor()
  expect((await savedArchive(app)).taxonomy.concepts.filter(({ top }) => top)).toHaveLength(1)
})

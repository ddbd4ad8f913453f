// What goes wrong only on other systems, brought about in the real main process.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import type { UtilityProcess } from 'electron'
import type { Bridge } from '@core/bridge/bridge'
import { App, projectRoot } from '../support/app'
import { expect, test } from '../support/window-test'

declare const espalier: Bridge

test('saving works while Windows cannot find the Documents folder', async ({ app }) => {
  await app.electron.evaluate(({ app }) => {
    const getPath = app.getPath.bind(app)
    app.getPath = (name) => {
      if (name === 'documents') throw new Error("Failed to get 'documents' path")
      return getPath(name)
    }
  })
  await app.willSave('note.txt')
  expect(await app.page.evaluate(() => espalier.chooseSaveTarget('note.txt'))).toMatchObject({
    name: 'note.txt',
  })
})

test('the error event of a utility process in Electron 45 fails only its job', async ({ app }) => {
  test.skip(process.platform === 'win32', 'It needs named pipes.')
  const forked = await app.electron.evaluateHandle(({ utilityProcess }) => {
    const children: UtilityProcess[] = []
    const fork = utilityProcess.fork.bind(utilityProcess)
    utilityProcess.fork = (...args) => children[children.push(fork(...args)) - 1]
    return children
  })
  await expect.poll(() => app.jobProcesses()).not.toEqual([])
  for (const pid of await app.jobProcesses()) process.kill(pid, 'SIGKILL')
  await expect.poll(() => app.jobProcesses()).toEqual([])

  const pipe = join(app.folder, 'endless')
  execFileSync('mkfifo', [pipe])
  await app.willOpen(pipe)
  const run = await app.page.evaluateHandle(async () => {
    const [file] = await espalier.chooseFiles('project')
    const started = new Promise((resolve) => espalier.onJobProgress(resolve))
    const outcome = espalier.runJob('endless', 'readProject', { file })
    await started
    return { outcome }
  })
  // Without a listener, emitting it throws.
  await forked.evaluate((children) => {
    for (const child of [...children]) {
      child.emit('error', 'FatalError', 'v8::ToLocalChecked', '{}')
      process.kill(child.pid!, 'SIGKILL')
    }
  })
  expect(await run.evaluate(({ outcome }) => outcome)).toMatchObject({ status: 'failed' })
  await app.willSave('note.txt')
  const saved = app.page.evaluate(async () =>
    espalier.writeFile((await espalier.chooseSaveTarget('note.txt'))!, 'a'),
  )
  expect(await saved).toEqual({ status: 'done' })
})

test('on macOS, ⌘W reaches the menu, whose item closes the window', async () => {
  const app = new App()
  // The app learns its system as it loads. Electron's own modules must still take it for Linux.
  const asMac = `const { app } = { ...require('electron') }
    const { platform } = process
    app.setAppPath(${JSON.stringify(projectRoot)})
    Object.defineProperty(process, 'platform', { value: 'darwin' })
    require(${JSON.stringify(join(projectRoot, 'out/main/index.js'))})
    Object.defineProperty(process, 'platform', { value: platform })`
  try {
    await app.start([], app.file('as-mac.js', asMac))
    const isKeptFromMenu = (keyCode: string) =>
      app.electron.evaluate(({ BrowserWindow }, keyCode) => {
        const contents = BrowserWindow.getAllWindows()[0].webContents
        return new Promise((resolve) => {
          contents.setIgnoreMenuShortcuts = resolve
          contents.sendInputEvent({ type: 'keyDown', keyCode, modifiers: ['meta'] })
        })
      }, keyCode)
    expect([await isKeptFromMenu('J'), await isKeptFromMenu('W')]).toEqual([true, false])

    const closed = app.page.waitForEvent('close')
    const accelerator = await app.electron.evaluate(({ BrowserWindow, Menu }) => {
      const items = Menu.getApplicationMenu()!.items.find(({ label }) => label === '&File')!.submenu!.items
      const item = items.find(({ role }) => role === 'close')!
      setTimeout(() => item.click(undefined, BrowserWindow.getAllWindows()[0]), 100)
      return (
        item.accelerator ??
        (item as unknown as { getDefaultRoleAccelerator(): string }).getDefaultRoleAccelerator()
      )
    })
    expect(accelerator).toBe('CommandOrControl+W')
    await closed
  } finally {
    await app.dispose()
  }
})

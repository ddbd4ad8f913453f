import { pathToFileURL } from 'node:url'
import type { App } from './app'

/** Shows a file in a plain Chromium window, with a session of its own and nothing of the app's. */
export async function openInBrowser(app: App, path: string, hash = '') {
  const opened = app.electron.waitForEvent('window')
  await app.electron.evaluate(({ BrowserWindow }) => {
    const window = new BrowserWindow({
      width: 1100,
      height: 720,
      useContentSize: true,
      webPreferences: { partition: 'reader' },
    })
    window.webContents.removeAllListeners('will-navigate')
    return window.loadURL('about:blank')
  })
  const page = await opened
  await page.goto(pathToFileURL(path).href + hash)
  return page
}

import { join } from 'node:path'
import { BrowserWindow, nativeTheme } from 'electron'
import { recallPlace, rememberPlace } from './bounds'

export function createMainWindow(appRoot: string, placePath: string): BrowserWindow {
  const { bounds, maximised } = recallPlace(placePath)
  const window = new BrowserWindow({
    ...bounds,
    minWidth: 1000,
    minHeight: 600,
    title: 'Espalier',
    icon: join(appRoot, 'resources/icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#151816' : '#f6f6f3',
    webPreferences: {
      preload: join(appRoot, 'out/preload/preload.js'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  if (maximised) window.maximize()
  window.on('close', () => rememberPlace(window, placePath))
  return window
}

export function raise(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.show()
  window.focus()
}

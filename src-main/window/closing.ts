import type { BrowserWindow } from 'electron'
import { notify } from '../bridge/gateway'

/** In milliseconds. A page that shows no sign of work for so long has hung. */
const longestSilence = 60_000

/** Lets the page finish its last backup before the window closes, however long that takes. */
export class Closing {
  private held = false
  private patience?: NodeJS.Timeout

  constructor(private readonly window: BrowserWindow) {
    const release = (): void => {
      this.held = false
      if (this.patience) this.finish()
    }
    window.webContents.on('did-navigate', release).on('render-process-gone', release)
    window.on('close', (event) => {
      if (!this.held) return
      event.preventDefault()
      if (this.patience) return
      notify(window, 'closing', null)
      this.patience = setTimeout(() => this.finish(), longestSilence)
    })
  }

  hold(): void {
    this.held = true
  }

  noteProgress(): void {
    this.patience?.refresh()
  }

  finish(): void {
    clearTimeout(this.patience)
    if (!this.window.isDestroyed()) this.window.destroy()
  }
}

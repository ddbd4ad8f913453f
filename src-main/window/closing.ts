import type { BrowserWindow } from 'electron'
import { notify } from '../bridge/gateway'

const longestWait = 5000

/** Lets the page make its last backup before the window closes. */
export class Closing {
  private held = false

  constructor(private readonly window: BrowserWindow) {
    const release = (): void => void (this.held = false)
    window.webContents.on('did-navigate', release).on('render-process-gone', release)
    window.on('close', (event) => {
      if (!this.held) return
      event.preventDefault()
      notify(window, 'closing', null)
      setTimeout(() => this.finish(), longestWait)
    })
  }

  hold(): void {
    this.held = true
  }

  finish(): void {
    if (!this.window.isDestroyed()) this.window.destroy()
  }
}

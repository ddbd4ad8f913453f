import { app, dialog, type BrowserWindow } from 'electron'

const reassurance = 'Every decision that was shown as saved is safe.'

/** A crashed or frozen page cannot speak for itself, so a native message offers the way on. */
export function watchForCrashes(window: BrowserWindow): void {
  const contents = window.webContents
  let endedOnRequest = false

  contents.on('render-process-gone', async (_event, { reason }) => {
    if (reason === 'clean-exit' || window.isDestroyed()) return
    const reopen = endedOnRequest || (await askAfterCrash(window, reason))
    endedOnRequest = false
    if (reopen) setImmediate(() => contents.reload())
    else app.quit()
  })

  window.on('unresponsive', async () => {
    const recovery = new AbortController()
    window.once('responsive', () => recovery.abort())
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: 'Espalier is not responding.',
      detail: reassurance,
      buttons: ['Wait', 'Reopen'],
      cancelId: 0,
      signal: recovery.signal,
    })
    endedOnRequest = response === 1
    if (endedOnRequest) contents.forcefullyCrashRenderer()
  })
}

async function askAfterCrash(window: BrowserWindow, reason: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: reason === 'oom' ? 'Espalier ran out of memory.' : 'Espalier stopped unexpectedly.',
    detail: reassurance,
    buttons: ['Reopen', 'Quit'],
    cancelId: 1,
  })
  return response === 0
}

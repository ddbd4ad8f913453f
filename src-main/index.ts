import { join } from 'node:path'
import { app, dialog } from 'electron'
import { messageOf } from '@core/input-error'
import { openGateway } from './bridge/gateway'
import { createHandlers } from './bridge/handlers'
import { Backups } from './files/backups'
import { FileTokens, loadTokenKeys } from './files/file-tokens'
import { filesInArguments, LaunchFiles } from './files/launch-files'
import { JobPool } from './pool/job-pool'
import { profileFolder } from './profile'
import { watchForCrashes } from './window/crashes'
import { createMainWindow, raise } from './window/main-window'
import { AppMenu } from './window/menu'
import { pageUrl, registerAppScheme, servePage } from './window/page-origin'
import { lockDownProcess, lockDownSession } from './window/security'

const profile = profileFolder()
const launchFiles = new LaunchFiles()

async function start(): Promise<void> {
  await app.whenReady()
  const appRoot = app.getAppPath()
  const keys = loadTokenKeys(join(profile, 'file-key'))
  const pool = new JobPool({ appRoot, profile, keys })
  lockDownSession()
  servePage(join(appRoot, 'out/renderer'))

  const window = createMainWindow(appRoot, join(profile, 'window.json'))
  const tokens = new FileTokens(keys)
  const backups = new Backups(join(profile, 'Backups'), tokens)
  const menu = new AppMenu(window)
  openGateway(window, createHandlers({ window, profile, pool, tokens, backups, menu, launchFiles }))
  watchForCrashes(window)

  // A page that has gone can take neither results nor files.
  const forgetPage = (): void => {
    pool.cancelAll()
    launchFiles.hold()
  }
  window.webContents.on('did-navigate', forgetPage).on('render-process-gone', forgetPage)
  app.on('second-instance', () => raise(window))
  app.on('open-file', () => raise(window))
  app.on('will-quit', () => pool.close())
  // A load that fails has been interrupted by a reload, a crash or quitting, each dealt with elsewhere.
  await window.loadURL(pageUrl).catch(() => {})
}

app.setPath('userData', profile)
const ownFiles = filesInArguments(process.argv.slice(1))
if (app.requestSingleInstanceLock(ownFiles)) {
  registerAppScheme()
  lockDownProcess()
  launchFiles.add(ownFiles)
  app.on('second-instance', (_event, _arguments, _folder, files) => launchFiles.add(files))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    launchFiles.add({ paths: [path] })
  })
  app.on('window-all-closed', () => app.quit())
  start().catch((error: unknown) => {
    dialog.showErrorBox('Espalier cannot start', messageOf(error))
    app.exit(1)
  })
} else {
  app.quit()
}

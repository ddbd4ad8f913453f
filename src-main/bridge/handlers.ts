import { rm } from 'node:fs/promises'
import { userInfo } from 'node:os'
import type { BrowserWindow } from 'electron'
import { adviserHandlers } from '../adviser/handlers'
import type { Backups } from '../files/backups'
import { setDatabaseAside, startDatabaseLog } from '../files/database-files'
import { FileChooser } from '../files/file-chooser'
import type { FileTokens } from '../files/file-tokens'
import type { LaunchFiles } from '../files/launch-files'
import type { JobPool } from '../pool/job-pool'
import { cacheFolderIn } from '../pool/cache-folder'
import { Closing } from '../window/closing'
import type { AppMenu } from '../window/menu'
import { notify, type Handlers } from './gateway'

interface Services {
  window: BrowserWindow
  profile: string
  pool: JobPool
  tokens: FileTokens
  backups: Backups
  menu: AppMenu
  launchFiles: LaunchFiles
}

export function createHandlers({
  window,
  profile,
  pool,
  tokens,
  backups,
  menu,
  launchFiles,
}: Services): Handlers {
  const chooser = new FileChooser(window, tokens)
  const closing = new Closing(window)
  return {
    startJob: (runId, name) => pool.run(runId, name, (port) => notify(window, 'jobPort', runId, [port])),
    finishJob: (runId) => pool.finish(runId),
    cancelJob: (runId) => pool.cancel(runId),
    chooseFiles: (purpose) => chooser.chooseFiles(purpose),
    droppedFiles: (paths) => chooser.grantFilesIn(paths),
    chooseSaveTarget: (suggestedName) => chooser.chooseSaveTarget(suggestedName),
    awaitFiles: () => launchFiles.deliverTo((path) => notify(window, 'openFile', tokens.grant(path, 'read'))),
    missingBackupParts: (projectId, names) => backups.missingParts(projectId, names),
    writeBackupPart: (projectId, name, bytes) => {
      closing.noteProgress()
      return backups.writePart(projectId, name, bytes)
    },
    finishBackup: (projectId, manifest) => backups.finish(projectId, manifest),
    backupFiles: (projectId, savedAt) => backups.files(projectId, savedAt),
    keepBackup: (projectId, savedAt) => backups.keep(projectId, savedAt),
    listBackups: () => backups.list(),
    deleteCopies: async (projectId) => {
      await backups.delete(projectId)
      await rm(cacheFolderIn(profile), { recursive: true, force: true, maxRetries: 3 })
    },
    startDatabaseLog,
    setDatabaseAside,
    holdClosing: () => closing.hold(),
    close: () => closing.finish(),
    setMenu: (commands) => menu.set(commands),
    userName: () => userInfo().username,
    ...adviserHandlers(profile),
  }
}

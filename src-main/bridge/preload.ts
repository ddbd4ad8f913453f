import { contextBridge, ipcRenderer, webFrame, webUtils } from 'electron'
import type { Answer, Notices, RequestArguments, RequestName } from './messages'
import { installBridge, type Host, type PageWindow } from './page-bridge'

declare const window: PageWindow

async function request<Name extends RequestName>(
  name: Name,
  ...values: RequestArguments<Name>
): Promise<Answer<Name>> {
  const outcome = await ipcRenderer.invoke('request', name, values)
  if (outcome.status === 'failed') throw new Error(outcome.message)
  return outcome.value
}

function onNotice<Name extends keyof Notices>(
  name: Name,
  listener: (notice: Notices[Name], ports: unknown[]) => void,
): void {
  ipcRenderer.on(name, (event, notice) => listener(notice, event.ports))
}

/** Only a file that the user really dropped has a path. Electron 32 moved it from `File` to `webUtils`. */
function droppedPaths(files: object[]): string[] {
  return files
    .filter((file): file is File & { path: string } => file instanceof File)
    .map((file) => (webUtils ? webUtils.getPathForFile(file) : file.path))
    .filter(Boolean)
}

const host: Host = {
  startJob: (runId, name) => request('startJob', runId, name),
  finishJob: (runId) => request('finishJob', runId),
  cancelJob: (runId) => request('cancelJob', runId),

  chooseFiles: (purpose) => request('chooseFiles', purpose),
  droppedFiles: (files) => request('droppedFiles', droppedPaths(files)),
  chooseSaveTarget: (suggestedName) => request('chooseSaveTarget', suggestedName),
  onOpenFile(listener) {
    onNotice('openFile', (file) => listener(file))
    void request('awaitFiles')
  },

  missingBackupParts: (projectId, names) => request('missingBackupParts', projectId, names),
  writeBackupPart: (projectId, name, bytes) => request('writeBackupPart', projectId, name, bytes),
  finishBackup: (projectId, manifest) => request('finishBackup', projectId, manifest),
  backupFiles: (projectId, savedAt) => request('backupFiles', projectId, savedAt),
  keepBackup: (projectId, savedAt) => request('keepBackup', projectId, savedAt),
  listBackups: () => request('listBackups'),
  deleteCopies: (projectId) => request('deleteCopies', projectId),
  onClosing(listener) {
    onNotice('closing', () => listener().finally(() => request('close')))
    void request('holdClosing')
  },
  startDatabaseLog: () => request('startDatabaseLog'),
  setDatabaseAside: () => request('setDatabaseAside'),

  setMenu: (commands) => request('setMenu', commands),
  onMenuCommand: (listener) => onNotice('menuCommand', (id) => listener(id)),
  userName: () => request('userName'),

  adviserSettings: () => request('adviserSettings'),
  setAdviser: (choice) => request('setAdviser', choice),
  adviserModels: (server) => request('adviserModels', server),
  askAdviser: (question) => request('askAdviser', question),
  adviserStatus: () => request('adviserStatus'),
  cancelAdviser: () => request('cancelAdviser'),
}

onNotice('jobPort', (runId, ports) => window.postMessage(runId, '/', ports))
contextBridge.exposeInMainWorld('espalierHost', host)
void webFrame.executeJavaScript(`(${installBridge})(window)`)

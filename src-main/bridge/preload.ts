import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge, Outcome } from '@core/bridge/bridge'
import { messageOf } from '@core/input-error'
import type { JobInput, JobName, JobResult } from '@core/jobs'
import type { Progress } from '@core/jobs/context'
import type { JobReport } from '../pool/messages'
import type { Answer, Notices, RequestArguments, RequestName } from './messages'

/** The part of the DOM's `MessagePort` that is used here. */
interface JobPort {
  onmessage: ((event: { data: JobReport }) => void) | null
  postMessage(input: unknown): void
  close(): void
}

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

const progressListeners: ((runId: string, progress: Progress) => void)[] = []
const portTakers = new Map<string, (port: JobPort) => void>()
onNotice('jobPort', (runId, [port]) => portTakers.get(runId)?.(port as JobPort))

/** Input, progress and result go straight to and from the utility process, so their size never stalls main. */
async function runJob<Name extends JobName>(
  runId: string,
  name: Name,
  input: JobInput<Name>,
): Promise<Outcome<JobResult<Name>>> {
  let openPort: JobPort | undefined
  try {
    return await new Promise((resolve, reject) => {
      portTakers.set(runId, (port) => {
        openPort = port
        port.onmessage = ({ data }) => {
          if ('status' in data) resolve(data as Outcome<JobResult<Name>>)
          else for (const listener of progressListeners) listener(runId, data)
        }
        try {
          port.postMessage(input)
        } catch (error) {
          reject(error)
        }
      })
      request('startJob', runId, name).then((interruption) => interruption && resolve(interruption), reject)
    })
  } catch (error) {
    return { status: 'failed', message: messageOf(error) }
  } finally {
    portTakers.delete(runId)
    openPort?.close()
    void request('finishJob', runId)
  }
}

/** Only a file that the user really dropped has a path. Electron 32 moved it from `File` to `webUtils`. */
function droppedPaths(files: object[]): string[] {
  return files
    .filter((file): file is File & { path: string } => file instanceof File)
    .map((file) => (webUtils ? webUtils.getPathForFile(file) : file.path))
    .filter(Boolean)
}

let writeCount = 0

const bridge: Bridge = {
  runJob,
  cancelJob: (runId) => request('cancelJob', runId),
  onJobProgress: (listener) => void progressListeners.push(listener),

  chooseFiles: (purpose) => request('chooseFiles', purpose),
  droppedFiles: (files) => request('droppedFiles', droppedPaths(files)),
  chooseSaveTarget: (suggestedName) => request('chooseSaveTarget', suggestedName),
  writeFile: (target, content) => runJob(`write-file-${++writeCount}`, 'writeFile', { target, content }),
  onOpenFile(listener) {
    onNotice('openFile', (file) => listener(file))
    void request('awaitFiles')
  },

  backupTarget: (projectId) => request('backupTarget', projectId),
  listBackups: () => request('listBackups'),
  deleteBackups: (projectId) => request('deleteBackups', projectId),

  setMenu: (commands) => request('setMenu', commands),
  onMenuCommand: (listener) => onNotice('menuCommand', (id) => listener(id)),
  userName: () => request('userName'),
}

contextBridge.exposeInMainWorld('espalier', bridge)

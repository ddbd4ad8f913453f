import type { Bridge, Outcome } from '@core/bridge/bridge'
import type { JobInput, JobName, JobResult } from '@core/jobs'
import type { Progress } from '@core/runtime/context'
import type { JobReport } from '../pool/messages'
import type { Interruption } from './messages'

/** What the preload script exposes across the context bridge. */
export interface Host extends Omit<Bridge, 'runJob' | 'onJobProgress' | 'writeFile'> {
  /** The run's port arrives as a message to the window. Resolves when the run is over. */
  startJob(runId: string, name: string): Promise<Interruption | undefined>
  finishJob(runId: string): Promise<void>
}

interface JobPort {
  onmessage: ((event: { data: JobReport }) => void) | null
  postMessage(input: unknown): void
  close(): void
}

/** The part of the DOM's `Window` that is used here. */
export interface PageWindow {
  espalierHost: Host
  espalier: Bridge
  postMessage(runId: string, origin: string, ports: unknown[]): void
  addEventListener(type: 'message', listener: (event: { data: string; ports: JobPort[] }) => void): void
}

/**
 * Completes `window.espalier` with the jobs, which talk straight to their utility process. The context bridge
 * copies a large taxonomy several times more slowly than a port does.
 *
 * The function's text is run in the page's world, so it can refer to nothing outside itself.
 */
export function installBridge(window: PageWindow): void {
  const { startJob, finishJob, ...requests } = window.espalierHost
  const progressListeners: ((runId: string, progress: Progress) => void)[] = []
  const portTakers = new Map<string, (port: JobPort) => void>()
  window.addEventListener('message', ({ data, ports }) => portTakers.get(data)?.(ports[0]))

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
        startJob(runId, name).then((interruption) => interruption && resolve(interruption), reject)
      })
    } catch (error) {
      return { status: 'failed', message: (error as Error).message }
    } finally {
      portTakers.delete(runId)
      openPort?.close()
      void finishJob(runId)
    }
  }

  let writeCount = 0
  window.espalier = {
    ...requests,
    runJob,
    onJobProgress: (listener) => void progressListeners.push(listener),
    writeFile: (target, content) => runJob(`write-file-${++writeCount}`, 'writeFile', { target, content }),
  }
}

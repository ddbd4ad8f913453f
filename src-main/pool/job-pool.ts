import { join } from 'node:path'
import { MessageChannelMain, type MessagePortMain, type UtilityProcess } from 'electron'
import type { Interruption } from '../bridge/messages'
import { Lane } from './lane'
import { backgroundJobs, type JobOrder, type ProcessSettings } from './messages'

interface Run {
  name: string
  lane: Lane
  /** Absent while the run waits for its turn. */
  child?: UtilityProcess
  connect(port: MessagePortMain): void
  settle(interruption?: Interruption): void
}

const deathMessage =
  'The background process stopped unexpectedly, perhaps for lack of memory. Nothing saved was lost: try again.'

/** Lends utility processes to the page. What a job takes and gives never passes through here. */
export class JobPool {
  private readonly runs = new Map<string, Run>()
  /** Wide enough that short jobs never wait for long ones. */
  private readonly general: Lane
  /** `rerank` holds the evidence between calls, so it keeps a process to itself. */
  private readonly ranking: Lane
  private readonly background: Lane

  constructor(private readonly settings: ProcessSettings) {
    const shared = {
      script: join(settings.appRoot, 'out/main/job-process.js'),
      onDeath: (child: UtilityProcess) => this.reportDeath(child),
    }
    this.general = new Lane({ ...shared, name: 'Espalier jobs', width: 6 })
    this.ranking = new Lane({ ...shared, name: 'Espalier ranking', width: 1 })
    this.background = new Lane({ ...shared, name: 'Espalier background', width: backgroundJobs.length })
    this.general.warm()
  }

  /** `connect` gets a port to the process once one is free. Resolves when the run is over. */
  run(runId: string, name: string, connect: Run['connect']): Promise<Interruption | undefined> {
    if (this.runs.has(runId)) throw new Error(`The run ${runId} has already started.`)
    return new Promise((settle) => {
      this.runs.set(runId, { name, lane: this.laneOf(name), connect, settle })
      this.startWaitingRuns()
    })
  }

  /** The page has the outcome, so the process is free. */
  finish(runId: string): void {
    const run = this.runs.get(runId)
    if (run?.child) run.lane.giveBack(run.child)
    this.settle(runId)
  }

  cancel(runId: string): void {
    const run = this.runs.get(runId)
    if (run?.child) run.lane.replace(run.child)
    this.settle(runId, { status: 'cancelled' })
  }

  cancelAll(): void {
    // Latest first, so that no waiting run starts only to be cancelled.
    for (const runId of [...this.runs.keys()].reverse()) this.cancel(runId)
  }

  close(): void {
    this.runs.clear()
    this.general.close()
    this.ranking.close()
    this.background.close()
  }

  private laneOf(name: string): Lane {
    if (name === 'rerank') return this.ranking
    return backgroundJobs.includes(name) ? this.background : this.general
  }

  private reportDeath(child: UtilityProcess): void {
    for (const [runId, run] of this.runs) {
      if (run.child !== child) continue
      run.lane.warm()
      this.settle(runId, { status: 'failed', message: deathMessage })
    }
  }

  private settle(runId: string, interruption?: Interruption): void {
    this.runs.get(runId)?.settle(interruption)
    this.runs.delete(runId)
    this.startWaitingRuns()
  }

  private startWaitingRuns(): void {
    for (const run of this.runs.values()) {
      if (run.child) continue
      run.child = run.lane.take()
      if (!run.child) continue
      const { port1, port2 } = new MessageChannelMain()
      run.child.postMessage({ ...this.settings, name: run.name } satisfies JobOrder, [port1])
      run.connect(port2)
    }
  }
}

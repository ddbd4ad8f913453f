import type { JobInput, JobName, JobResult } from '@core/jobs'
import type { Progress } from '@core/runtime/context'
import { startJob, type StartedJob } from './jobs'

/** One job at a time, with the state that `JobProgress` shows. */
export class JobRun {
  progress = $state.raw<Progress>()
  error = $state<string>()
  private job?: StartedJob<unknown>

  get running(): boolean {
    return this.progress !== undefined
  }

  /** Cancels the job before it. Answers `undefined` if this one fails or is cancelled. */
  async run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobResult<Name> | undefined> {
    this.cancel()
    const job = startJob(name, input, (progress) => {
      if (this.job === job) this.progress = progress
    })
    this.job = job
    this.progress = { stage: 'Starting' }
    const outcome = await job.outcome
    if (this.job !== job) return undefined
    this.job = this.progress = undefined
    if (outcome.status === 'failed') this.error = outcome.message
    return outcome.status === 'done' ? outcome.value : undefined
  }

  cancel(): void {
    this.job?.cancel()
    this.job = this.progress = this.error = undefined
  }
}

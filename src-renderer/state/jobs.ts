import type { Outcome } from '@core/bridge/bridge'
import type { JobInput, JobName, JobResult } from '@core/jobs'
import type { Progress } from '@core/runtime/context'
import { withoutFlags } from '@core/wording'

export interface StartedJob<Result> {
  outcome: Promise<Outcome<Result>>
  cancel(): void
}

const listeners = new Map<string, (progress: Progress) => void>()
window.espalier.onJobProgress((runId, progress) => listeners.get(runId)?.(progress))

/** The input must be plain data: a `$state` proxy cannot cross processes. */
export function startJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  onProgress?: (progress: Progress) => void,
): StartedJob<JobResult<Name>> {
  const runId = crypto.randomUUID()
  if (onProgress) listeners.set(runId, onProgress)
  return {
    outcome: window.espalier
      .runJob(runId, name, input)
      .then((outcome) =>
        outcome.status === 'failed' ? { ...outcome, message: withoutFlags(outcome.message) } : outcome,
      )
      .finally(() => listeners.delete(runId)),
    cancel: () => void window.espalier.cancelJob(runId),
  }
}

/** For short and background jobs, which nobody cancels. Throws when the job fails. */
export async function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
): Promise<JobResult<Name>> {
  const outcome = await startJob(name, input).outcome
  if (outcome.status === 'done') return outcome.value
  throw new Error(outcome.status === 'failed' ? outcome.message : 'The job was cancelled.')
}

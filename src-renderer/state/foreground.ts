import type { JobInput, JobName, JobResult } from '@core/jobs'
import { app } from './app.svelte'

/** Runs a job behind a dialog with its progress, Cancel and any error. `undefined` unless it succeeds. */
export function runInForeground<Name extends JobName>(
  title: string,
  name: Name,
  input: JobInput<Name>,
): Promise<JobResult<Name> | undefined> {
  app.foregroundTitle = title
  return app.foreground.run(name, input)
}

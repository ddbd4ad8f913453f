import { checkJobs } from './checks'
import type { JobContext } from '../runtime/context'
import { corpusJobs } from './corpus'
import { draftingJobs } from './drafting'
import { evaluationJobs } from './evaluation'
import { formatJobs } from './formats'
import type { Job } from './job'
import { projectJobs } from './project'
import { studyJobs } from './study'
import { versionJobs } from './versions'
import { adviceJobs } from './advice'
import { meaningJobs } from './meaning'
import { taggingJobs } from './tagging'
import { reviewJobs } from './review'
import { groupJobs } from './groups'
import { tableJobs } from './tables'

/** Job name → `() => import(module that exports job)`. Loading on demand keeps start-up short. */
const loaders = {
  ...corpusJobs,
  ...draftingJobs,
  ...formatJobs,
  ...tableJobs,
  ...evaluationJobs,
  ...checkJobs,
  ...versionJobs,
  ...studyJobs,
  ...groupJobs,
  ...adviceJobs,
  ...meaningJobs,
  ...taggingJobs,
  ...reviewJobs,
  ...projectJobs,
}

export type JobName = keyof typeof loaders
type JobOf<Name extends JobName> = Awaited<ReturnType<(typeof loaders)[Name]>>['job']
export type JobInput<Name extends JobName> = Parameters<JobOf<Name>['run']>[0]
export type JobResult<Name extends JobName> = Awaited<ReturnType<JobOf<Name>['run']>>

export function isJobName(name: string): name is JobName {
  return Object.hasOwn(loaders, name)
}

export async function loadJob<Name extends JobName>(
  name: Name,
): Promise<Job<JobInput<Name>, JobResult<Name>>> {
  return (await loaders[name]()).job as Job<JobInput<Name>, JobResult<Name>>
}

export async function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  context: JobContext,
): Promise<JobResult<Name>> {
  return (await loadJob(name)).run(input, context)
}

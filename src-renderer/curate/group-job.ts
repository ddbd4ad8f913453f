import type { JobInput } from '@core/jobs'
import type { Session } from '../state/session.svelte'
import { sliceHierarchy } from '../state/sliced-taxonomy'

/** What every job that sorts or names by meaning starts from. */
export async function groupJobInput(session: Session): Promise<JobInput<'likelySynonyms'>> {
  return { taxonomy: await sliceHierarchy(session.hierarchy), encoder: session.project.settings.encoder }
}

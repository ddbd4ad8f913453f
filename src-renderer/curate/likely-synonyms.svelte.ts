import type { JobResult } from '@core/jobs'
import type { ConceptId } from '@core/taxonomy/model'
import { runJob } from '../state/jobs'
import { Latest } from '../state/latest.svelte'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'
import { groupJobInput } from './group-job'

/** Sets of concepts that probably mean the same, each with the one to keep first. */
class LikelySynonyms {
  readonly search = new Latest<JobResult<'likelySynonyms'>>()
  /** The curator has answered the offer, so the top level no longer makes it. */
  isAnswered = $state(false)
  private isCurrent = false

  constructor(private readonly session: Session) {
    session.onCommit(({ log }) => log?.how === 'draft' && (this.isCurrent = this.isAnswered = false))
  }

  /** Those that are still there to merge. */
  get sets(): ConceptId[][] {
    const { concepts } = this.session.hierarchy
    return (this.search.value ?? [])
      .map((set) => set.concepts.filter((id) => concepts.has(id)))
      .filter((set) => set.length > 1)
  }

  /** Why a concept's set is offered, and whether that is sure. */
  about(id: ConceptId): JobResult<'likelySynonyms'>[number] | undefined {
    return this.search.value?.find(({ concepts }) => concepts.includes(id))
  }

  /** Once for each draft, unless asked `again`. */
  find(again = false): void {
    if (this.isCurrent && !again) return
    this.isCurrent = true
    void this.search.request(async () => runJob('likelySynonyms', await groupJobInput(this.session)))
  }
}

export const likelySynonymsOf = perSession((session) => new LikelySynonyms(session))

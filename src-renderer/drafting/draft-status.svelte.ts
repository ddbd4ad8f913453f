import { perSession } from '../state/per-session.svelte'

class DraftStatus {
  /** A decision has been made that the other links do not yet reflect. */
  isReranking = $state(false)
  /** The ID of evidence that today's model cannot rank. */
  outdatedEvidence = $state<string>()
}

export const draftStatusOf = perSession(() => new DraftStatus())

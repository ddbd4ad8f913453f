import { untrack } from 'svelte'
import { unpackEvidence } from '@core/drafting/evidence/evidence'
import type { Explanation } from '@core/drafting/evidence/explain'
import { explainerOf } from '@core/drafting/explanations'
import type { DraftEvidence } from '@core/drafting/gather-draft'
import type { Concept, ConceptId } from '@core/taxonomy/model'
import { counted } from '@core/wording'
import { attempt } from '../state/notices.svelte'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'

/** Why a parent was proposed, from what was stored with the draft. The corpus is not needed. */
class Explanations {
  private loaded = $state.raw<{ id: string; evidence: DraftEvidence }>()

  constructor(private readonly session: Session) {
    const evidenceId = $derived(session.project.evidenceId)
    $effect(() => {
      if (evidenceId) untrack(() => void attempt(() => this.load(evidenceId)))
    })
  }

  explain(child: Concept, parent: ConceptId): Explanation {
    const { evidenceId } = this.session.project
    if (evidenceId) {
      const evidence = this.loaded?.id === evidenceId ? this.loaded.evidence : undefined
      return evidence
        ? explainerOf(evidence, this.session.hierarchy)(child.id, parent)
        : { reasons: [], sentences: [] }
    }
    // A draft from the command line carries its reasons with its candidates.
    const candidate = this.session.hierarchy.estimates
      .get(child.id)
      ?.candidates?.find((each) => each.parent === parent)
    return {
      reasons: candidate?.reasons ?? this.coOccurrence(child, parent),
      sentences: candidate?.sentences ?? [],
    }
  }

  private async load(id: string): Promise<void> {
    const bytes = await this.session.attachment(id)
    if (bytes && id === this.session.project.evidenceId) this.loaded = { id, evidence: unpackEvidence(bytes) }
  }

  /** All that the Heymann family goes by. */
  private coOccurrence(child: Concept, parent: ConceptId): string[] {
    const { hierarchy } = this.session
    const similarity = hierarchy.link(child.id, parent)?.similarity
    const [childCount, parentCount] = [child.id, parent].map(
      (id) => hierarchy.estimates.get(id)?.documentCount,
    )
    if (!similarity || !childCount || !parentCount) return []
    const shared = Math.round(similarity * Math.sqrt(childCount * parentCount))
    return [
      `They share ${counted(shared, 'document')}, a similarity of ${similarity.toFixed(2)}.`,
      `“${hierarchy.label(parent)}” is in ${counted(parentCount, 'document')}.`,
    ]
  }
}

export const explanationsOf = perSession((session) => new Explanations(session))

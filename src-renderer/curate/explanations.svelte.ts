import type { Concept, ConceptId, Quote } from '@core/taxonomy/model'
import { counted } from '@core/wording'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'

export interface Explanation {
  reasons: string[]
  sentences: Quote[]
}

/** Why a parent was proposed, from what was stored with the draft. */
class Explanations {
  constructor(private readonly session: Session) {}

  explain(child: Concept, parent: ConceptId): Explanation {
    const candidate = child.candidates?.find((each) => each.parent === parent)
    return {
      reasons: candidate?.reasons ?? this.coOccurrence(child, parent),
      sentences: candidate?.sentences ?? [],
    }
  }

  /** All that the Heymann family goes by. */
  private coOccurrence(child: Concept, parent: ConceptId): string[] {
    const { hierarchy } = this.session
    const similarity = hierarchy.link(child.id, parent)?.similarity
    const parentCount = hierarchy.concepts.get(parent)?.documentCount
    if (!similarity || !child.documentCount || !parentCount) return []
    const shared = Math.round(similarity * Math.sqrt(child.documentCount * parentCount))
    return [
      `They share ${counted(shared, 'document')}, a similarity of ${similarity.toFixed(2)}.`,
      `“${hierarchy.label(parent)}” is in ${counted(parentCount, 'document')}.`,
    ]
  }
}

export const explanationsOf = perSession((session) => new Explanations(session))

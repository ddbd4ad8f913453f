import type { ConceptId } from '@core/taxonomy/model'
import { isFlagged, type Review, type ReviewItem } from '@core/taxonomy/review-queue'
import type { Session } from '../state/session.svelte'

export type QueueFilter =
  { kind: 'all' | 'flagged' | 'redrafted' | 'contradicted' } | { kind: 'subtree'; concept: ConceptId }

/** The items that pass the filter, with the skipped ones last, in the order in which they were skipped. */
export function filterQueue(
  session: Session,
  review: Review,
  filter: QueueFilter,
  threshold: number,
  skipped: ConceptId[],
): ReviewItem[] {
  const items = passing(session, review, filter, threshold)
  if (skipped.length === 0) return items
  const turns = new Map(skipped.map((id, index) => [id, index + 1]))
  return items.toSorted((a, b) => (turns.get(a.concept) ?? 0) - (turns.get(b.concept) ?? 0))
}

function passing(
  session: Session,
  { queue, contradicted }: Review,
  filter: QueueFilter,
  threshold: number,
): ReviewItem[] {
  const among = (ids: Set<ConceptId>): ReviewItem[] => queue.filter(({ concept }) => ids.has(concept))
  switch (filter.kind) {
    case 'all':
      return queue
    case 'flagged':
      return queue.filter(({ link }) => link && isFlagged(link, threshold))
    case 'subtree':
      return among(session.hierarchy.subtree(filter.concept))
    case 'redrafted': {
      const { added = [], moved = [] } = session.project.redrafted ?? {}
      return among(new Set(added.concat(moved)))
    }
    case 'contradicted':
      return contradicted
  }
}

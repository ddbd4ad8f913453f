import type { Hierarchy } from './hierarchy'
import type { ConceptId, Link } from './model'

/** A link to decide on or, without one, a concept that has no parent yet. */
export interface ReviewItem {
  concept: ConceptId
  link?: Link
  /** The queue runs from the highest to the lowest. */
  urgency: number
}

export interface Review {
  /** Everything undecided, most doubtful first. */
  queue: ReviewItem[]
  /** Imported links that the corpus speaks against, the least likely first. */
  contradicted: ReviewItem[]
  /** The concepts with nothing left to decide. */
  reviewed: number
  /** The expected number of wrong links among the proposed; absent where the method has no confidence. */
  wrongLinksLeft?: number
}

const contradictedBelow = 0.1

/** Bands of urgency. Within one, doubt from 0 to 1 decides. A wrong root is the costliest error. */
const band = { root: 6, flagged: 4, link: 2, unplaced: 0 }

export function isFlagged({ status, entropy = 0 }: Link, threshold: number): boolean {
  return status === 'proposed' && entropy > threshold
}

export function reviewOf(hierarchy: Hierarchy, threshold: number): Review {
  const review: Review = { queue: [], contradicted: [], reviewed: 0 }
  for (const { id: concept, top } of hierarchy.concepts.values()) {
    const links = hierarchy.parentLinks(concept)
    const waiting = review.queue.length
    if (links.length === 0 && !top) {
      review.queue.push({ concept, urgency: hierarchy.hasChildren(concept) ? band.root : band.unplaced })
    }
    for (const link of links) {
      const doubt = link.confidence === undefined ? (link.entropy ?? 1) : 1 - link.confidence
      if (link.status === 'proposed') {
        review.queue.push({
          concept,
          link,
          urgency: doubt + (isFlagged(link, threshold) ? band.flagged : band.link),
        })
        if (link.confidence !== undefined) review.wrongLinksLeft = (review.wrongLinksLeft ?? 0) + doubt
      } else if (link.decided === 'import' && (link.confidence ?? 1) < contradictedBelow) {
        review.contradicted.push({ concept, link, urgency: doubt })
      }
    }
    if (review.queue.length === waiting) review.reviewed++
  }
  review.queue.sort(byUrgency)
  review.contradicted.sort(byUrgency)
  return review
}

function byUrgency(a: ReviewItem, b: ReviewItem): number {
  return b.urgency - a.urgency || (a.concept < b.concept ? -1 : 1)
}

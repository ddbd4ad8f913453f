import type { Change } from './change'
import type { Hierarchy } from './hierarchy'
import type { ConceptId, Link, Scores } from './model'
import { importedTopTest } from './vocabulary'

/** A link to decide on or, without one, a concept that has no parent yet. */
export interface ReviewItem {
  concept: ConceptId
  link?: Link
  /** The queue runs from the highest to the lowest. */
  urgency: number
  /** True for one of each undecided concept's items, so that such concepts can be counted. */
  isFirst: boolean
}

export interface Review {
  /** Everything undecided, most doubtful first. */
  queue: ReviewItem[]
  /** Imported links that the corpus speaks against, the least likely first. */
  contradicted: ReviewItem[]
  /** By parent, how many links to it are proposed, and how many of those flagged. */
  proposedUnder: Tallies
  /** The concepts with nothing left to decide. */
  reviewed: number
  /** The expected number of wrong links among the proposed; absent where the method has no confidence. */
  wrongLinksLeft?: number
}

export const contradictedBelow = 0.1

/** Bands of urgency. Within one, doubt or a root's size, from 0 to 1, decides. A wrong root is the costliest error. */
const band = { root: 6, flagged: 4, link: 2, unplaced: 0 }

export function isFlagged({ status, entropy = 0 }: Link, threshold: number): boolean {
  return status === 'proposed' && entropy > threshold
}

/** From 0 to 1: the chance that the link is wrong or, where the method has none, the entropy. */
export function doubtOf({ confidence, entropy = 1 }: Scores): number {
  return confidence === undefined ? entropy : 1 - confidence
}

export function isContradicted(hierarchy: Hierarchy, link: Link): boolean {
  const { confidence = 1 } = hierarchy.scores(link)
  return link.status === 'accepted' && link.decided === 'import' && confidence < contradictedBelow
}

export function reviewOf(hierarchy: Hierarchy, threshold: number): Review {
  return extended(
    { queue: [], contradicted: [], tallies: new Map() },
    hierarchy.concepts.keys(),
    hierarchy,
    threshold,
  )
}

/** The same as `reviewOf` once the changes are applied, but it looks only at the concepts that they touch. */
export function reviewAfter(
  earlier: Review,
  changes: Change[],
  hierarchy: Hierarchy,
  threshold: number,
): Review {
  const touched = new Set<ConceptId>()
  for (const { before, after } of changes) {
    const row = (after ?? before)!
    if ('id' in row) touched.add(row.id)
    else touched.add(row.child).add(row.parent)
  }
  const kept: Kept = {
    queue: [],
    contradicted: earlier.contradicted.filter(({ concept }) => !touched.has(concept)),
    tallies: new Map(earlier.proposedUnder),
  }
  for (const item of earlier.queue) {
    if (!touched.has(item.concept)) kept.queue.push(item)
    else if (item.link) tally(kept.tallies, item.link, threshold, -1)
  }
  return extended(kept, touched, hierarchy, threshold)
}

type Tallies = Map<ConceptId, { undecided: number; flagged: number }>
type Kept = Pick<Review, 'queue' | 'contradicted'> & { tallies: Tallies }

function tally(tallies: Tallies, link: Link, threshold: number, by: 1 | -1): void {
  const { undecided = 0, flagged = 0 } = tallies.get(link.parent) ?? {}
  if (undecided + by === 0) tallies.delete(link.parent)
  else
    tallies.set(link.parent, {
      undecided: undecided + by,
      flagged: flagged + (isFlagged(link, threshold) ? by : 0),
    })
}

/** A test for the concepts that are in the queue, which does not read it. */
export function undecidedTest(hierarchy: Hierarchy): (id: ConceptId) => boolean {
  const isImportedTop = importedTopTest(hierarchy)
  return (id) => {
    const links = hierarchy.parentLinks(id)
    if (links.length > 0) return links.some(({ status }) => status === 'proposed')
    return hierarchy.concepts.has(id) && !hierarchy.concepts.get(id)!.top && !isImportedTop(id)
  }
}

function extended(
  { queue, contradicted, tallies }: Kept,
  ids: Iterable<ConceptId>,
  hierarchy: Hierarchy,
  threshold: number,
): Review {
  const isUndecided = undecidedTest(hierarchy)
  for (const concept of ids) {
    if (!hierarchy.concepts.has(concept)) continue
    const links = hierarchy.parentLinks(concept)
    let isFirst = true
    if (links.length === 0 && isUndecided(concept)) {
      const children = hierarchy.childLinks(concept).length
      queue.push({ concept, isFirst, urgency: children > 0 ? band.root + 1 - 1 / children : band.unplaced })
    }
    for (const link of links) {
      const doubt = doubtOf(hierarchy.scores(link))
      if (link.status === 'proposed') {
        queue.push({
          concept,
          link,
          isFirst,
          urgency: doubt + (isFlagged(link, threshold) ? band.flagged : band.link),
        })
        tally(tallies, link, threshold, 1)
        isFirst = false
      } else if (isContradicted(hierarchy, link)) {
        contradicted.push({ concept, link, isFirst: false, urgency: doubt })
      }
    }
  }
  const review: Review = {
    queue: queue.sort(byUrgency),
    contradicted: contradicted.sort(byUrgency),
    proposedUnder: tallies,
    reviewed: hierarchy.concepts.size,
  }
  let wrong = 0
  let isScored = false
  for (const { link, isFirst } of queue) {
    if (isFirst) review.reviewed--
    if (link?.confidence === undefined) continue
    wrong += 1 - link.confidence
    isScored = true
  }
  return isScored ? { ...review, wrongLinksLeft: wrong } : review
}

function byUrgency(a: ReviewItem, b: ReviewItem): number {
  if (a.urgency !== b.urgency) return b.urgency - a.urgency
  return (a.concept === b.concept ? a.link!.parent < b.link!.parent : a.concept < b.concept) ? -1 : 1
}

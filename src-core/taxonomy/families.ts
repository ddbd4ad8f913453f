import { isOpenParent, openCandidates } from './candidates'
import type { Hierarchy } from './hierarchy'
import type { ConceptId } from './model'
import { doubtOf, isFlagged, type Review } from './review-queue'
import { bySiblingOrder, mainLink } from './tree-order'

/** A parent, with how much is left to decide about its children. */
export interface FamilyEntry {
  parent: ConceptId
  depth: number
  undecided: number
  flagged: number
}

/** What one verdict decides. Without a parent, it holds the concepts that have found no place. */
export interface Family {
  parent?: ConceptId
  /** The proposed children, the most doubtful first, and then the accepted ones. */
  members: ConceptId[]
  /** Likely children that were proposed elsewhere or nowhere, the likeliest first. */
  outsiders: ConceptId[]
  /** The proposed children that are left for a further page. */
  later: number
}

/** One key must not accept more links than a person reads. */
const pageSize = 60
const mostOutsiders = 12
const leastLikelyOutsider = 0.04

/** Every concept with children, top down in the order of an outline. */
export function familyList(hierarchy: Hierarchy, { queue }: Review, threshold: number): FamilyEntry[] {
  const entries = new Map<ConceptId, FamilyEntry>()
  const below = new Map<ConceptId | undefined, ConceptId[]>()
  for (const parent of hierarchy.concepts.keys()) {
    if (!hierarchy.hasChildren(parent)) continue
    entries.set(parent, { parent, depth: 0, undecided: 0, flagged: 0 })
    const above = mainLink(hierarchy, parent)?.parent
    if (!below.get(above)?.push(parent)) below.set(above, [parent])
  }
  for (const { link } of queue) {
    const entry = link && entries.get(link.parent)
    if (!entry) continue
    entry.undecided++
    if (isFlagged(link, threshold)) entry.flagged++
  }

  const list: FamilyEntry[] = []
  const waiting: FamilyEntry[] = []
  const order = bySiblingOrder(hierarchy)
  const addBelow = (parent: ConceptId | undefined, depth: number): void => {
    for (const id of below.get(parent)?.sort(order).reverse() ?? [])
      waiting.push(Object.assign(entries.get(id)!, { depth }))
  }
  addBelow(undefined, 0)
  for (let entry; (entry = waiting.pop());) {
    list.push(entry)
    addBelow(entry.parent, entry.depth + 1)
  }
  return list
}

export function familyOf(hierarchy: Hierarchy, { queue }: Review, parent: ConceptId): Family {
  const links = hierarchy.childLinks(parent)
  const proposed = links.filter(({ status }) => status === 'proposed').sort((a, b) => doubtOf(b) - doubtOf(a))
  const accepted = links.filter(({ status }) => status === 'accepted')

  const outsiders: { concept: ConceptId; probability: number }[] = []
  for (const { concept, isFirst } of queue) {
    if (!isFirst) continue
    const candidate = hierarchy.estimates.get(concept)?.candidates?.find((each) => each.parent === parent)
    if (!candidate || hierarchy.link(concept, parent) || !isOpenParent(hierarchy, concept, parent)) continue
    if (hierarchy.pathUp(parent, concept)) continue
    const probability = openCandidates(hierarchy, concept).find((each) => each.parent === parent)?.probability
    if (probability && probability >= leastLikelyOutsider) outsiders.push({ concept, probability })
  }
  return {
    parent,
    members: [...proposed.slice(0, pageSize), ...accepted].map(({ child }) => child),
    outsiders: outsiders
      .sort((a, b) => b.probability - a.probability)
      .slice(0, mostOutsiders)
      .map(({ concept }) => concept),
    later: Math.max(0, proposed.length - pageSize),
  }
}

/** The concepts that have neither a parent nor children, and that nobody has called top concepts. */
export function unsortedOf(hierarchy: Hierarchy, { queue }: Review): ConceptId[] {
  return queue.flatMap(({ concept, link }) =>
    link || hierarchy.hasChildren(concept) || hierarchy.concepts.get(concept)?.heading ? [] : concept,
  )
}

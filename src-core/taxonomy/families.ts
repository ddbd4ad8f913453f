import { isOpenParent, openCandidates } from './candidates'
import type { Hierarchy } from './hierarchy'
import type { ConceptId, Link } from './model'
import { doubtOf, type Review } from './review-queue'
import { bySiblingOrder, mainLink } from './tree-order'

/** A concept with children, and how much is left to decide below it. */
export interface FamilyEntry {
  parent: ConceptId
  depth: number
  /** Among its own children. */
  undecided: number
  flagged: number
  /** So little is undecided below it that it is shown within its parent's family. */
  isNested: boolean
  /** Its family, with the nested ones, has something to decide. */
  isDue: boolean
}

export interface Member {
  concept: ConceptId
  parent?: ConceptId
  /** 0 for a child of the family's own parent. */
  depth: number
  /** It only shows where the rows below it hang, and is not asked about. */
  isContext?: boolean
}

/** What one verdict decides. Without a parent, it holds the leftovers, or the concepts that have found no place. */
export interface Family {
  parent?: ConceptId
  /** The proposed children, the most doubtful first, and then the accepted ones. Each has its nested family below it. */
  members: Member[]
  /** Likely children that were proposed in another branch or nowhere, the likeliest first. */
  outsiders: ConceptId[]
  /** The children that are left for a further page. */
  later: number
  isLeftovers?: boolean
}

/** One key must not accept more links than a person reads. */
const pageSize = 60
/** A branch with no more undecided links than this, and no more levels, is not worth a question of its own. */
const nested = { links: 6, levels: 3 }
const mostLeftovers = 24
const mostOutsiders = 12
const leastLikelyOutsider = 0.05

/** Every concept with children, top down in the order of an outline. */
export function familyList(hierarchy: Hierarchy, { proposedUnder }: Review): FamilyEntry[] {
  type Tally = FamilyEntry & { above?: ConceptId; links: number; levels: number }
  const entries = new Map<ConceptId | undefined, Tally>()
  const below = new Map<ConceptId | undefined, ConceptId[]>()
  for (const parent of hierarchy.parents()) {
    const above = mainLink(hierarchy, parent)?.parent
    const proposed = proposedUnder.get(parent)
    entries.set(parent, {
      parent,
      above,
      isNested: false,
      isDue: false,
      depth: 0,
      undecided: proposed?.undecided ?? 0,
      flagged: proposed?.flagged ?? 0,
      links: 0,
      levels: 0,
    })
    if (!below.get(above)?.push(parent)) below.set(above, [parent])
  }

  const list: Tally[] = []
  const order = bySiblingOrder(hierarchy)
  const lastFirst = (parent?: ConceptId): ConceptId[] => below.get(parent)?.sort(order).reverse() ?? []
  for (const waiting = lastFirst(); waiting.length > 0;) {
    const entry = entries.get(waiting.pop())!
    entry.depth = (entries.get(entry.above)?.depth ?? -1) + 1
    list.push(entry)
    for (const id of lastFirst(entry.parent)) waiting.push(id)
  }

  for (const entry of list.toReversed()) {
    entry.links += entry.undecided
    if (entry.links === 0) continue
    const above = entries.get(entry.above)
    entry.isNested = above !== undefined && entry.links <= nested.links && entry.levels < nested.levels
    entry.isDue = !entry.isNested && (entry.isDue || entry.undecided > 0)
    if (!above) continue
    above.links += entry.links
    above.levels = Math.max(above.levels, entry.levels + 1)
    above.isDue ||= entry.isNested
  }
  return list
}

export function familyOf(
  hierarchy: Hierarchy,
  review: Review,
  list: FamilyEntry[],
  parent: ConceptId,
): Family {
  const nestedParents = new Set(list.filter(({ isNested }) => isNested).map((entry) => entry.parent))
  const asks = ({ child, status }: Link): boolean => status === 'proposed' || nestedParents.has(child)
  const doubt = (link: Link): number => (link.status === 'proposed' ? doubtOf(link) : -1)
  const askedBelow = (id: ConceptId): Link[] =>
    hierarchy
      .childLinks(id)
      .filter(asks)
      .sort((a, b) => doubt(b) - doubt(a))

  const members = new Map<ConceptId, Member>()
  const add = ({ child, parent }: Link, depth: number): void => {
    if (members.has(child)) return
    members.set(child, { concept: child, parent, depth })
    if (nestedParents.has(child)) for (const link of askedBelow(child)) add(link, depth + 1)
  }
  let later = 0
  for (const link of askedBelow(parent)) {
    if (members.size < pageSize) add(link, 0)
    else later++
  }
  for (const link of hierarchy.childLinks(parent)) if (!asks(link)) add(link, 0)
  return { parent, members: [...members.values()], outsiders: outsidersOf(hierarchy, review, parent), later }
}

/** The few links that re-ranking has sent to families that were already decided, as one question. */
export function leftoversOf(hierarchy: Hierarchy, list: FamilyEntry[]): Family | undefined {
  const open = list.filter(({ undecided }) => undecided > 0)
  const count = open.reduce((sum, { undecided }) => sum + undecided, 0)
  if (count > mostLeftovers || list.filter(({ isDue }) => isDue).length < 2) return undefined
  const members = new Map<ConceptId, Member>()
  const addBelow = (parent: ConceptId, depth: number): void => {
    for (const { child, status } of hierarchy.childLinks(parent)) {
      if (status !== 'proposed' || members.has(child)) continue
      members.set(child, { concept: child, parent, depth })
      addBelow(child, depth + 1)
    }
  }
  for (const { parent } of open) {
    if (members.has(parent)) continue
    members.set(parent, {
      concept: parent,
      parent: mainLink(hierarchy, parent)?.parent,
      depth: 0,
      isContext: true,
    })
    addBelow(parent, 1)
  }
  return { members: [...members.values()], outsiders: [], later: 0, isLeftovers: true }
}

function outsidersOf(hierarchy: Hierarchy, { queue }: Review, parent: ConceptId): ConceptId[] {
  const isParent = (candidate: { parent: ConceptId }): boolean => candidate.parent === parent
  const likely: { concept: ConceptId; probability: number }[] = []
  const possible = hierarchy.mayBeCandidateFor(parent)
  for (const { concept, isFirst } of queue) {
    if (!isFirst || !possible.has(concept)) continue
    let candidate = hierarchy.estimates.get(concept)?.candidates?.find(isParent)
    // A rejection makes the other candidates likelier. Working that out for thousands would be slow.
    if (candidate && hierarchy.rejectedParents(concept).length > 0)
      candidate = openCandidates(hierarchy, concept).find(isParent)
    if (candidate && candidate.probability >= leastLikelyOutsider)
      likely.push({ concept, probability: candidate.probability })
  }
  const outsiders: ConceptId[] = []
  for (const { concept } of likely.sort((a, b) => b.probability - a.probability)) {
    // One that lies further down this branch is asked about there.
    const isInLine = hierarchy.pathUp(concept, parent) ?? hierarchy.pathUp(parent, concept)
    if (!isInLine && isOpenParent(hierarchy, concept, parent)) outsiders.push(concept)
    if (outsiders.length === mostOutsiders) break
  }
  return outsiders
}

/** The concepts that have neither a parent nor children, and that nobody has called top concepts. */
export function unsortedOf(hierarchy: Hierarchy, { queue }: Review): ConceptId[] {
  return queue
    .filter(
      ({ concept, link }) =>
        !link && !hierarchy.hasChildren(concept) && !hierarchy.concepts.get(concept)?.heading,
    )
    .map(({ concept }) => concept)
}

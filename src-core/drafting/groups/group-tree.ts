import { groupBy } from '../../order'
import type { ConceptId } from '../../taxonomy/model'
import type { Ranking } from '../../taxonomy/ranking'
import type { Decisions } from '../decisions'
import type { TermSpace } from './group-evidence'
import type { Meaning } from './heading-meanings'
import { meanOf } from './vector-sums'

/** A concept that sorts terms: one that the drafter proposes, or a heading of the curator's. */
export interface Group {
  id: ConceptId
  label: string
  otherNames?: string[]
  /** Nobody has touched it, so it may go. */
  proposed: boolean
  /** Nothing has been sorted into it yet, though it may have examples. */
  isNew: boolean
  /** The meaning of a name that the curator or an adviser stands behind. */
  name?: Meaning
  above?: Group
  subgroups: Group[]
  /** What the curator or an adviser put into it. */
  settled: Subtree[]
}

/** A term with all that hangs below it, which is sorted as one. */
export interface Subtree {
  id: ConceptId
  /** Of the terms, with the top one first. */
  rows: number[]
  vector: Float32Array
  /** The group that it is in, at the lowest level. */
  group?: Group
  rejected: Set<ConceptId>
  /** The curator placed it by hand, so it says more about its neighbours. */
  teaches?: boolean
  /** The rows of the terms that the drafter takes for its parent, though not surely enough, with their chances. */
  likelyParents: [row: number, probability: number][]
}

export interface GroupTree {
  /** Those that are in no other group. */
  tops: Group[]
  /** The subtrees that have no parent among the terms, and about which nothing is decided. */
  loose: Subtree[]
  /** The group of each term that the curator put into one. */
  settledIn: Map<ConceptId, Group>
}

/** So many headings of the curator's are a top level of their own, and not an addition to the drafter's. */
export const headingsInTopLevel = 3

/** Whether the curator wrote it, and did not just accept it. */
export function isGiven({ proposed, otherNames }: Group): boolean {
  return !proposed && !otherNames
}

export function allGroups(groups: Group[]): Group[] {
  return groups.flatMap((group) => [group, ...allGroups(group.subgroups)])
}

/** What a ranking leaves to be sorted, and the groups that there are so far. */
export function groupTreeOf(ranking: Ranking, decisions: Decisions, space: TermSpace | undefined): GroupTree {
  const groups = new Map<ConceptId, Group>()
  const groupOf = new Map<ConceptId, Group>()
  for (const { id, label, otherNames, proposed, members } of decisions.groups) {
    const isNew = members.length === 0 && !otherNames && !proposed
    const group = { id, label, otherNames, proposed, isNew, subgroups: [], settled: [] }
    groups.set(id, group)
    for (const member of members) groupOf.set(member, group)
  }
  const children = new Map<ConceptId, ConceptId[]>()
  const parents = new Map<ConceptId, ConceptId>()
  const link = (child: ConceptId, parent: ConceptId): void => {
    if (parents.has(child)) return
    parents.set(child, parent)
    if (!children.get(parent)?.push(child)) children.set(parent, [child])
  }
  for (const { child, parent } of decisions.accepted) link(child, parent)
  for (const { id, parent } of decisions.groups) if (parent) link(id, parent)
  ranking.parent.forEach(
    (parent, at) => parent >= 0 && link(ranking.conceptIds[at], ranking.conceptIds[parent]),
  )
  const rejected = new Map<ConceptId, Set<ConceptId>>()
  for (const { child, parent } of decisions.rejected)
    rejected.set(child, (rejected.get(child) ?? new Set<ConceptId>()).add(parent))

  const subtreeOf = (id: ConceptId): Subtree => {
    const ids = new Set([id])
    for (const each of ids) for (const child of children.get(each) ?? []) ids.add(child)
    const rows = [...ids].flatMap((each) => space?.rowOf.get(each) ?? [])
    const vectors = rows.map((row) => space!.terms[row])
    const vector = rows.length > 1 ? meanOf([vectors[0], ...vectors]) : vectors[0]
    return {
      id,
      rows,
      vector,
      group: groupOf.get(id),
      rejected: rejected.get(id) ?? new Set(),
      likelyParents: [],
    }
  }
  for (const group of groups.values()) {
    group.above = groups.get(parents.get(group.id)!)
    group.above?.subgroups.push(group)
  }
  for (const { child, parent, teach } of decisions.accepted) {
    const group = groups.get(parent)
    if (group && !groups.has(child)) group.settled.push({ ...subtreeOf(child), group, teaches: teach })
    if (group && !teach) group.isNew = false
  }
  for (const group of groups.values()) group.isNew = allGroups([group]).every(({ isNew }) => isNew)

  // A term that has a group below it could close a cycle by entering one.
  const fixed = new Set([
    ...decisions.tops,
    ...decisions.placed,
    ...decisions.accepted.map(({ child }) => child),
  ])
  for (const { id, parent } of [
    ...decisions.groups,
    ...decisions.accepted.map((each) => ({ ...each, id: each.child })),
  ]) {
    if (!groups.has(id)) continue
    fixed.add(id)
    for (let above = parent, steps = 0; above && steps++ <= parents.size; above = parents.get(above))
      fixed.add(above)
  }
  const tops = [...groups.values()].filter(({ above }) => !above)
  const termAbove = (group: Group): ConceptId | undefined =>
    parents.get(group.id) ?? ranking.conceptIds[ranking.root ?? -1]
  const headingsBelow = groupBy(tops.filter(isGiven), (group) => termAbove(group) ?? '')
  const loose = ranking.conceptIds.flatMap((id, at) => {
    const parent = ranking.conceptIds[ranking.parent[at]] as ConceptId | undefined
    // The curator's headings below a term are there to sort its children, which stay where they are if none fits.
    const isOpen = parent === undefined || (headingsBelow.get(parent)?.length ?? 0) >= headingsInTopLevel
    if (!isOpen || at === ranking.root || fixed.has(id)) return []
    const subtree = subtreeOf(id)
    if (parent) for (const group of tops) if (termAbove(group) !== parent) subtree.rejected.add(group.id)
    for (let place = ranking.candidateStarts[at]; place < ranking.candidateStarts[at + 1]; place++) {
      const row = space?.rowOf.get(ranking.conceptIds[ranking.candidateParents[place]])
      if (row !== undefined) subtree.likelyParents.push([row, ranking.candidateProbabilities[place]])
    }
    return subtree
  })
  const settledIn = new Map(
    [...groups.values()].flatMap((group) => group.settled.map(({ id }) => [id, group])),
  )
  return { tops, loose, settledIn }
}

/** Removes the proposed groups that have lost most of their members to parents among the terms. */
export function removeDepleted(tree: GroupTree, decisions: Decisions): void {
  const had = new Map(decisions.groups.map(({ id, members }) => [id, members]))
  const loose = new Set(tree.loose.map(({ id }) => id))
  const stays = (group: Group): boolean => {
    const members = allGroups([group]).flatMap(({ id }) => had.get(id)!.filter((each) => !had.has(each)))
    return isKept(group) || members.filter((id) => loose.has(id)).length >= members.length / 2
  }
  tree.tops = tree.tops.filter(stays)
  for (const group of allGroups(tree.tops)) group.subgroups = group.subgroups.filter(stays)
}

/** Whether it holds anything of the curator's or an adviser's, and so must stay. */
export function isKept(group: Group): boolean {
  return allGroups([group]).some(({ proposed, settled }) => !proposed || settled.length > 0)
}

import { highest } from './vector-sums'
import type { ConceptId } from '../../taxonomy/model'
import { claimMembers, removeCovered } from './filling'
import type { TermSpace } from './group-evidence'
import { headingsInTopLevel, isKept, type Group, type GroupTree, type Subtree } from './group-tree'
import type { Meaning } from './heading-meanings'
import { largestShare } from './large-branches'
import { leastFit, Level, type Member } from './level'
import { addGroups, groupOf, nameGroups, partition, smallestGroup, termCount, type Taken } from './proposing'

/** Where a subtree goes, if anywhere, and the groups that it might go to, likeliest first. */
export interface Placement {
  group?: Group
  confidence: number
  entropy: number
  rivals: { group: Group; probability: number }[]
}

export interface Sorting {
  space: TermSpace
  taken: Taken
  isDraft: boolean
  /** The meanings of the names of the groups that the curator dissolved, which must not come back. */
  dissolved: Float32Array[]
  /** The meanings of the proposed groups' names. Needed only where there are new headings. */
  meanings: Map<Group, Meaning>
}

const mostGroups = 12
/** A new group with more members than this gets subgroups. */
const largestGroup = 40
/** A member that fits no better than this may help to found a new group. */
const poorFit = 0.35
/** A group of so few terms is not too large, whatever its share. */
const smallestSplit = 20
/** One subtree of so many terms keeps a group of its own, lest "bread" and its kinds end up under "Dairy". */
const smallestLoneSubtree = 5

/** Sorts the loose subtrees from the top level down, and changes the tree's groups to suit. */
export function sortIntoGroups(tree: GroupTree, sorting: Sorting): Map<ConceptId, Placement> {
  const placements = new Map<ConceptId, Placement>()
  const sortBelow = (above: Group | undefined, groups: Group[], subtrees: Subtree[]): Group[] => {
    if (subtrees.length === 0) return groups.filter(isKept)
    const level = new Level(
      sorting.space,
      groups,
      subtrees,
      groups.some(({ isNew }) => !isNew),
    )

    arrange(level, sorting, above ? Math.ceil(subtrees.length / 16) : mostGroups)
    for (const member of level.members) {
      const { id } = member.subtree
      if (member.group || !above) placements.set(id, placementOf(member, level, placements.get(id)))
    }
    for (const group of level.groups) {
      group.above = above
      const inside = level.members.filter((member) => member.group === group).map(({ subtree }) => subtree)
      if (
        group.subgroups.length > 0 ||
        (group.isNew && inside.length > largestGroup && inside.length < subtrees.length)
      )
        group.subgroups = sortBelow(group, group.subgroups, inside)
    }
    return level.groups
  }
  // A concept that was added since the draft has no vector.
  const known = tree.loose.filter(({ rows }) => rows.length > 0)
  const [root] = tree.tops
  // A heading above all the others is a root, and tells no terms apart.
  if (tree.tops.length === 1 && root.subgroups.length > 1) {
    root.subgroups = sortBelow(undefined, root.subgroups, known)
    for (const group of root.subgroups) group.above = root
  } else tree.tops = sortBelow(undefined, tree.tops, known)
  return placements
}

function arrange(level: Level, { taken, isDraft, meanings, dissolved }: Sorting, most: number): void {
  const room = Math.min(most, mostGroups)
  const headings = level.groups.filter((group) => group.isNew && group.name)
  const newcomers = level.members.filter(({ group }) => !group)
  const isUnsorted = newcomers.length === level.members.length
  // Between drafts, new headings stand beside the groups on the screen, and do not take their place.
  if (headings.length >= headingsInTopLevel && (isDraft || isUnsorted)) {
    if (isUnsorted) {
      // Groups of the drafter's own show which subjects the headings leave out.
      const given = level.groups
      level.groups = []
      addGroups(level, newcomers, room, dissolved)
      level.groups.push(...given)
    }
    removeCovered(level, headings)
    claimMembers(level, headings, meanings)
    level.sort(1.5)
  } else {
    if (headings.length > 0) claimMembers(level, headings, meanings)
    if (newcomers.length > smallestGroup) {
      level.measureFits(undefined, newcomers)
      const misfits = newcomers.filter(({ fits, group }) => !group && Math.max(...fits) < poorFit)
      addGroups(level, misfits, Math.max(2, room - level.groups.length), dissolved)
    }
  }
  const settle = (): void => {
    for (let count = -1; count !== level.groups.length;) {
      count = level.groups.length
      level.sort()
      for (const group of level.groups) {
        const members = level.membersOf(group)
        // A group that is on the screen stays until it is empty.
        const isSmall = group.id
          ? members.length === 0
          : termCount(members) < (members.length < 2 ? smallestLoneSubtree : smallestGroup)
        if (isSmall && !isKept(group)) level.remove(group)
      }
    }
  }
  settle()
  splitOversized(level)
  const { length } = level.groups
  nameGroups(level, taken)
  if (level.groups.length < length) settle()
}

/** Whole subtrees can swell a new group far beyond the cluster that it came from. */
function splitOversized(level: Level): void {
  const limit = Math.max(smallestSplit, largestShare * level.space.terms.length)
  for (const group of level.groups) {
    const members = level.membersOf(group)
    if (group.id || members.length < 2 || termCount(members) <= limit) continue
    const [larger, smaller] = partition(level, members, 2, 2)
    if (!smaller || termCount(smaller) < smallestGroup) continue
    for (const member of members) member.group = undefined
    // Both parts are looked at again, later in this loop. One subtree needs no group above it.
    level.groups.push(...[larger, smaller].filter(({ length }) => length > 1).map(groupOf))
  }
  const { length } = level.groups
  level.groups = level.groups.filter((group) => group.id || level.membersOf(group).length > 0)
  if (level.groups.length < length) level.measureFits()
}

/** A softmax over the fits and a rival that stands for "none of these". `test/bench/groups.ts` shows its calibration. */
const softmaxes = { proposed: { sharpness: 5, noneFit: 0.25 }, given: { sharpness: 5, noneFit: 0 } }
const mostRivals = 3

function placementOf({ fits, group }: Member, { groups, isFilled }: Level, above?: Placement): Placement {
  const { sharpness, noneFit } = softmaxes[isFilled ? 'given' : 'proposed']
  const weights = [...fits, noneFit].map((fit) => Math.exp(sharpness * fit))
  const total = weights.reduce((sum, weight) => sum + weight)
  const chances = weights.map((weight) => weight / total)
  const within = above?.confidence ?? 1
  const rivals = highest(fits, mostRivals)
    .filter((at) => groups[at] === group || fits[at] > leastFit / 2)
    .map((at) => ({ group: groups[at], probability: within * chances[at] }))
  const all = [...rivals, ...(above?.rivals.filter((rival) => rival.group !== above.group) ?? [])]
  const confidence = group ? within * chances[groups.indexOf(group)] : 0
  const best = all.sort((a, b) => b.probability - a.probability).slice(0, mostRivals)
  if (group && !best.some((rival) => rival.group === group)) best.push({ group, probability: confidence })
  return { group, confidence, entropy: entropyOf(best.map(({ probability }) => probability)), rivals: best }
}

/** From 0 to 1. What the likeliest groups leave over is spread over as many outcomes as a term has candidates. */
function entropyOf(chances: number[]): number {
  const outcomes = 9
  const rest = Math.max(0, 1 - chances.reduce((sum, chance) => sum + chance, 0))
  const bits = (chance: number, among = 1): number => (chance > 0 ? -chance * Math.log(chance / among) : 0)
  const entropy = chances.reduce((sum, chance) => sum + bits(chance), bits(rest, outcomes - chances.length))
  return Math.min(1, entropy / Math.log(outcomes))
}

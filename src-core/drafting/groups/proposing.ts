import { max, mean } from 'd3-array'
import { addTo, dot } from '../../meaning/vectors'
import { compareText } from '../../order'
import { newConceptId } from '../../taxonomy/concept-id'
import type { ConceptId } from '../../taxonomy/model'
import { cluster, type Edge } from './clustering'
import { subjectSizesAmong } from './group-evidence'
import type { Group } from './group-tree'
import { nameKey } from '../../taxonomy/names'
import { centreOf, type Level, type Member } from './level'
import { namesFor, type Name } from './naming'
import { dotsWith, highest, seenFrom, spread } from './vector-sums'

/** The names and IDs that a new group cannot have. Names are held as their `nameKey`. */
export interface Taken {
  names: Set<string>
  ids: Set<ConceptId>
  /** Of deleted concepts. A group that the curator dissolved must not come back. */
  deleted: Set<string>
}

/** The clustering takes a sample of a longer list, and the other terms join the nearest cluster. */
const mostClustered = 1000
/** So many terms span many subjects, and a few groups would each be a medley that no name fits. */
const longList = { terms: 600, fewestGroups: 9 }
export const smallestGroup = 3
/** A name that scores lower than the best by more than this is not worth offering. */
const offeredGap = 0.12
const dissolvedCosine = 0.35
const subjectWeight = 0.4

/** Cuts the members into between `fewest` and `most` parts, each subtree whole, largest first. */
export function partition(level: Level, members: Member[], fewest: number, most: number): Member[][] {
  const { terms, evidence } = level.space
  // In the order of their labels, so that the order of the list plays no part.
  const points = spread(
    members
      .flatMap((member) => member.subtree.rows.map((row) => ({ member, row })))
      .sort((a, b) => compareText(evidence.terms.labels[a.row], evidence.terms.labels[b.row])),
    mostClustered,
  )
  const placeOf = new Map(points.map(({ row }, at) => [row, at]))
  const ties = points.flatMap(({ member: { subtree }, row }, at): Edge[] => {
    const [top] = subtree.rows
    const parents = row === top ? subtree.likelyParents : [[top, 1]]
    return parents.flatMap(([parent, weight]): Edge[] =>
      placeOf.has(parent) ? [[at, placeOf.get(parent)!, 2 * weight]] : [],
    )
  })
  const vectors = points.map(({ row }) => seenFrom(level.mean, terms[row]))
  const rows = points.map(({ row }) => row)
  const sizes = subjectSizesAmong(evidence, rows)
  // A cluster that coincides with a subject will have a fitting name.
  const meritOf = (places: number[]): number => {
    const within = subjectSizesAmong(
      evidence,
      places.map((at) => rows[at]),
    )
    return subjectWeight * max(within, (size, at) => (2 * size) / (places.length + sizes[at] + 1))! ** 2
  }
  const clusters = cluster({ vectors, ties, fewest, most, meritOf })

  const votes = new Map<Member, number[]>()
  points.forEach(({ member }, at) => {
    if (!votes.has(member)) votes.set(member, new Array<number>(most).fill(0))
    votes.get(member)![clusters[at]]++
  })
  const cells = Array.from({ length: most }, (): Member[] => [])
  for (const [member, counts] of votes) cells[highest(counts, 1)[0]].push(member)
  const parts = cells.filter((part) => part.length > 0)
  const centres = parts.map(centreOf)
  for (const member of members) {
    if (votes.has(member)) continue
    const cosines = dotsWith(member.vector, centres)
    parts[highest(cosines, 1)[0]].push(member)
  }
  return parts.sort((a, b) => termCount(b) - termCount(a))
}

export function termCount(members: Member[]): number {
  return members.reduce((sum, { subtree }) => sum + subtree.rows.length, 0)
}

/**
 * Adds groups, as yet unnamed, for those of the members that fit each other better than they fit the level's groups.
 * `most` limits their number. None is made that one of the `dissolved` names would fit.
 */
export function addGroups(level: Level, members: Member[], most: number, dissolved: Float32Array[]): void {
  const count = Math.min(most, Math.floor(termCount(members) / 5), Math.floor(members.length / smallestGroup))
  const isFirst = level.groups.length === 0
  if (count < (isFirst ? 2 : 1)) return
  const wanted =
    termCount(members) > longList.terms ? longList.fewestGroups : Math.min(5, Math.floor(count / 2))
  const fewest = isFirst ? Math.max(2, Math.min(count, wanted)) : 1
  const unwanted = dissolved.map((name) => seenFrom(level.mean, name))
  for (const part of partition(level, members, fewest, count)) {
    const present = mean(part, ({ fits }) => Math.max(0, ...fits))!
    if (!isFirst && (part.length <= smallestGroup || cohesion(part) < Math.max(0.25, present + 0.05)))
      continue
    if (Math.max(...dotsWith(centreOf(part), unwanted)) >= dissolvedCosine) continue
    level.groups.push(groupOf(part))
  }
}

/** A new group, as yet unnamed, which takes these members. */
export function groupOf(members: Member[]): Group {
  const group: Group = { id: '', label: '', proposed: true, isNew: true, subgroups: [], settled: [] }
  for (const member of members) member.group = group
  return group
}

/** The mean cosine of a member with the centre of the others. */
function cohesion(members: Member[]): number {
  const sum = new Float32Array(members[0].vector.length)
  for (const { vector } of members) addTo(sum, vector)
  const square = dot(sum, sum)
  return mean(members, ({ vector }) => (dot(vector, sum) - 1) / Math.sqrt(square - 2 * dot(vector, sum) + 1))!
}

/** Gives the level's unnamed groups their names and IDs, and removes one that can have none. */
export function nameGroups(level: Level, taken: Taken): void {
  for (const group of level.groups.filter(({ id }) => id === '')) {
    const names = namesOf(level, level.membersOf(group))
    const choice = chooseName(names, taken.names)
    if (!choice || [choice.label, names[0].label].some((name) => taken.deleted.has(nameKey(name)))) {
      level.remove(group)
      continue
    }
    Object.assign(group, choice, { id: newConceptId(choice.label, (id) => taken.ids.has(id)) })
    taken.ids.add(group.id)
  }
}

export function namesOf(level: Level, members: Member[]): Name[] {
  const inside = new Set(members)
  return namesFor(level.space, {
    subtrees: members.map(({ subtree }) => subtree.rows),
    others: level.members.flatMap((member) => (inside.has(member) ? [] : member.subtree.rows)),
  })
}

/** The best name that is free, which is then taken, and a few others that differ from it and from each other. */
export function chooseName(
  names: Name[],
  taken: Set<string>,
): { label: string; otherNames: string[] } | undefined {
  const { label, score } = names.find((name) => !taken.has(nameKey(name.label))) ?? {}
  if (label === undefined) return undefined
  taken.add(nameKey(label))
  const shown = [label]
  for (const { label: name } of names.filter(
    (other, rank) => rank < 3 || other.score >= score! - offeredGap,
  )) {
    const key = nameKey(name)
    if (shown.length <= 5 && shown.every((other) => nameKey(other) !== key && !startAlike(name, other)))
      shown.push(name)
  }
  return { label, otherNames: shown.slice(1) }
}

/** Of the many pairs that share their first name, one is enough. */
function startAlike(name: string, other: string): boolean {
  return (
    name.split(' ').length > 2 && other.split(' ').length > 2 && name.split(' ')[0] === other.split(' ')[0]
  )
}

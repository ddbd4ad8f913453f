import { dot, normalise } from '../../meaning/vectors'
import { isKept, type Group } from './group-tree'
import { centreOf, type Level } from './level'
import { addTo, dotsWith, highest } from './vector-sums'

/** The cosine from which a heading of a new top level speaks for a proposed group. */
const coveringCosine = 0.12
/** The least with which a heading takes a term from another group. */
const claimingCosine = 0.25
/** From this cosine, two names mean the same. */
const sameNameCosine = 0.7

/** Removes the proposed groups that one of the headings speaks for. */
export function removeCovered(level: Level, headings: Group[]): void {
  const names = meaningsOf(level, headings)
  for (const group of level.groups) {
    const members = level.membersOf(group)
    if (isKept(group) || members.length === 0) continue
    if (Math.max(...dotsWith(centreOf(members), names)) >= coveringCosine) level.remove(group)
  }
}

/**
 * Gives new headings their first members: the terms that they name better than their present group's name does, and all
 * those of a proposed group whose name means the same. `labelVectors` has the meaning of each proposed group's name.
 */
export function claimMembers(level: Level, headings: Group[], labelVectors: Map<Group, Float32Array>): void {
  const names = meaningsOf(level, headings)
  const present = new Map(
    level.groups.map((group) => [
      group,
      level.nameOf({ ...group, name: group.name ?? labelVectors.get(group) }),
    ]),
  )
  for (const [group, name] of present)
    if (name && !isKept(group) && Math.max(...dotsWith(name, names)) >= sameNameCosine) level.remove(group)
  const isAlone = level.groups.length === headings.length && headings.length > 2
  for (const member of level.members) {
    const cosines = dotsWith(member.vector, names).map((cosine, at) =>
      member.subtree.rejected.has(headings[at].id) ? -1 : cosine,
    )
    const [best] = highest(cosines, 1)
    const own = member.group && present.get(member.group)
    const needed = isAlone ? 0 : Math.max(claimingCosine, own ? dot(member.vector, own) : 0)
    if (cosines[best] > needed) member.group = headings[best]
  }
}

/** Of each heading's name and examples together. */
function meaningsOf(level: Level, headings: Group[]): Float32Array[] {
  return headings.map((heading) => {
    const [name, examples] = [level.nameOf(heading)!, level.membersOf(heading)]
    return examples.length > 0 ? normalise(addTo(centreOf(examples), name)) : name
  })
}

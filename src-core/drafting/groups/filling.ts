import { dot, normalise } from '../../meaning/vectors'
import { headingsInTopLevel, isKept, type Group } from './group-tree'
import { centreOf, type Level } from './level'
import { addTo, highest } from './vector-sums'

/** The cosine from which a heading of a new top level speaks for a proposed group. */
const coveringCosine = 0.12
/** A single heading replaces only a group whose name means the same. */
const sameNameCosine = 0.7
const claimingCosine = 0.25

/**
 * Gives new headings their first members. A proposed group that one of them speaks for gives way, and from the other
 * groups they take the members that they name better. `labelVectors` has the meaning of each proposed group's name.
 */
export function seedHeadings(level: Level, headings: Group[], labelVectors: Map<Group, Float32Array>): void {
  const names = headings.map((heading) => {
    const [name, examples] = [level.nameOf(heading)!, level.membersOf(heading)]
    return examples.length > 0 ? normalise(addTo(centreOf(examples), name)) : name
  })
  const nameOf = (group: Group): Float32Array | undefined =>
    level.nameOf({ ...group, name: group.name ?? labelVectors.get(group) })
  for (const group of level.groups) {
    const members = level.membersOf(group)
    if (!group.proposed || group.name || isKept(group) || members.length === 0) continue
    const [target, needed] =
      headings.length >= headingsInTopLevel
        ? [centreOf(members), coveringCosine]
        : [nameOf(group), sameNameCosine]
    if (target && names.some((name) => dot(target, name) >= needed)) level.remove(group)
  }
  const present = new Map(level.groups.map((group) => [group, nameOf(group)]))
  for (const member of level.members) {
    const cosines = names.map((name, at) =>
      member.subtree.rejected.has(headings[at].id) ? -1 : dot(member.vector, name),
    )
    const [best] = highest(cosines, 1)
    const own = member.group && present.get(member.group)
    const needed = member.group ? Math.max(claimingCosine, own ? dot(member.vector, own) : 0) : 0
    if (cosines[best] > needed) member.group = headings[best]
  }
}

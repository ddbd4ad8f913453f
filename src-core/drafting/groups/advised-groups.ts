import { newConceptId } from '../../taxonomy/concept-id'
import type { ConceptId } from '../../taxonomy/model'
import { nameKey } from '../../taxonomy/names'
import type { AdvisedHeading } from '../advice/headings'
import { allGroups, headingsInTopLevel, isGiven, type Group, type GroupTree } from './group-tree'
import type { Taken } from './proposing'
import type { Placement } from './sorting'

type AdvisedLink = { parent: ConceptId; confidence: number; entropy: number }

/**
 * Puts the advised headings in place of the drafter's own groups, and takes their members out of the loose subtrees.
 * The curator's headings stay, and where they make a top level, no advised heading is added to it.
 */
export function adoptAdvice(
  tree: GroupTree,
  advised: AdvisedHeading[],
  taken: Taken,
): {
  placements: Map<ConceptId, Placement>
  below: Map<ConceptId, AdvisedLink>
  groups: Map<Group, AdvisedHeading>
} {
  const present = allGroups(tree.tops)
  const ownHeadings = tree.tops.filter(isGiven)
  const groups = new Map<Group, AdvisedHeading>()
  const added: Group[] = []
  const byPlace = advised.map((heading) => {
    const key = nameKey(heading.label)
    // The ID follows from the first label, so it finds a group that was renamed.
    const firstId = newConceptId(heading.label, () => false)
    let group = present.find(({ id, label }) => id === firstId || nameKey(label) === key)
    if (!group) {
      if (taken.names.has(key) || ownHeadings.length >= headingsInTopLevel) return undefined
      const id = newConceptId(heading.label, (each) => taken.ids.has(each))
      group = {
        id,
        label: heading.label,
        otherNames: [],
        proposed: true,
        isNew: false,
        subgroups: [],
        settled: [],
      }
      taken.names.add(key)
      taken.ids.add(id)
      added.push(group)
    }
    groups.set(group, heading)
    return group
  })
  if (added.length > 0) {
    const advisedIds = new Set(
      [...groups.values()].flatMap(({ members }) => members.map(({ concept }) => concept)),
    )
    // An answer about one part of the list leaves the groups of the other parts.
    const stays = (group: Group): boolean => {
      const within = allGroups([group])
      const members = tree.loose.filter((subtree) => within.includes(subtree.group!))
      return (
        within.some((each) => !each.proposed || each.settled.length > 0 || groups.has(each)) ||
        members.filter(({ id }) => advisedIds.has(id)).length < members.length / 2
      )
    }
    tree.tops = tree.tops.filter(stays)
    for (const group of present) group.subgroups = group.subgroups.filter(stays)
  }
  for (const group of added) {
    const above = byPlace[groups.get(group)!.within ?? -1]
    if (above && !allGroups([group]).includes(above)) group.above = above
    ;(group.above?.subgroups ?? tree.tops).push(group)
  }

  const loose = new Map(tree.loose.map((subtree) => [subtree.id, subtree]))
  const placements = new Map<ConceptId, Placement>()
  for (const [group, { members }] of groups) {
    for (const { concept, confidence, entropy } of members) {
      const subtree = loose.get(concept)
      if (!subtree || subtree.rejected.has(group.id)) continue
      loose.delete(concept)
      group.settled.push({ ...subtree, group })
      placements.set(concept, { group, confidence, entropy, rivals: [{ group, probability: confidence }] })
    }
  }
  // The members of a heading that was left out still belong below the term that it stood under.
  const below = new Map<ConceptId, AdvisedLink>()
  advised.forEach((heading, at) => {
    let top = heading
    while (top.within !== undefined) top = advised[top.within]
    const { parent } = top
    if (byPlace[at] || !parent) return
    for (const { concept, confidence, entropy } of heading.members)
      if (!loose.get(concept)?.rejected.has(parent) && loose.delete(concept))
        below.set(concept, { parent, confidence, entropy })
  })
  tree.loose = [...loose.values()]
  return { placements, below, groups }
}

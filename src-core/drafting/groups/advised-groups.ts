import { newConceptId } from '../../taxonomy/concept-id'
import type { ConceptId } from '../../taxonomy/model'
import { nameKey } from '../../taxonomy/names'
import { allGroups, type Group, type GroupTree } from './group-tree'
import type { Taken } from './proposing'
import type { Placement } from './sorting'

/** A heading from an adviser's answer. */
export interface AdvisedHeading {
  label: string
  /** The listed term above it, or the place of the heading above it, and the confidence of that link. */
  parent?: ConceptId
  within?: number
  confidence: number
  members: { concept: ConceptId; confidence: number; entropy: number }[]
}

/**
 * Puts the advised headings in place of the drafter's own groups, and takes their members out of the loose subtrees.
 * The curator's headings stay, and where they make a top level, no advised heading is added to it.
 */
export function adoptAdvice(
  tree: GroupTree,
  advised: AdvisedHeading[],
  taken: Taken,
): { placements: Map<ConceptId, Placement>; groups: Map<Group, AdvisedHeading> } {
  const present = allGroups(tree.tops)
  const ownHeadings = tree.tops.filter(({ proposed, otherNames }) => !proposed && !otherNames)
  const groups = new Map<Group, AdvisedHeading>()
  const added: Group[] = []
  const byPlace = advised.map((heading) => {
    const key = nameKey(heading.label)
    // The ID follows from the first label, so it finds a group that was renamed.
    const firstId = newConceptId(heading.label, () => false)
    let group = present.find(({ id, label }) => id === firstId || nameKey(label) === key)
    if (!group) {
      if (taken.names.has(key) || ownHeadings.length >= 3) return undefined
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
    const stays = (group: Group): boolean =>
      allGroups([group]).some((each) => !each.proposed || each.settled.length > 0 || groups.has(each))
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
  tree.loose = [...loose.values()]
  return { placements, groups }
}

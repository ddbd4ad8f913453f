import type { Hierarchy } from '@core/taxonomy/hierarchy'
import type { ConceptId } from '@core/taxonomy/model'
import { levelBelow } from '@core/taxonomy/top-level'
import type { Place } from '../curate/selection'

/** A run of chips: a group's own leaves, or one of its subgroups with what is directly below that. */
export interface Run {
  head?: Place
  chips: Place[]
}

export interface Card {
  head: Place
  runs: Run[]
  /** The concepts below the group, at any depth. */
  size: number
  /** Those of the next two levels for which the card has no room. */
  hidden: number
}

const mostChips = 40

/** Two levels of a group. Every subgroup is named before any gets its members. */
export function cardOf(hierarchy: Hierarchy, head: Place): Card {
  const { groups, loose } = levelBelow(hierarchy, head.concept)
  const under = (parent: ConceptId, ids: ConceptId[]): Place[] => ids.map((concept) => ({ concept, parent }))
  const heads = under(head.concept, groups.slice(0, mostChips / 2))
  const members = [
    loose,
    ...heads.map(({ concept }) => {
      const below = levelBelow(hierarchy, concept)
      return [...below.groups, ...below.loose]
    }),
  ]
  const total = members.reduce((sum, ids) => sum + ids.length, 0)
  const share = Math.min(1, (mostChips - heads.length / 2) / total)
  const runs = members.map((ids, index): Run => {
    const subgroup: Place | undefined = heads[index - 1]
    const chips = under((subgroup ?? head).concept, ids.slice(0, Math.ceil(ids.length * share)))
    return { head: subgroup, chips }
  })
  const shown = runs.reduce((sum, { chips }) => sum + chips.length, 0)
  return {
    head,
    runs: runs.filter((run) => run.head || run.chips.length > 0),
    size: hierarchy.subtree(head.concept).size - 1,
    hidden: total - shown + groups.length - heads.length,
  }
}

export function placesOn({ head, runs }: Card): Place[] {
  return [head, ...runs.flatMap((run) => (run.head ? [run.head, ...run.chips] : run.chips))]
}

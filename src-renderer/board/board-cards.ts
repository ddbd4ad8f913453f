import type { Hierarchy } from '@core/taxonomy/hierarchy'
import type { ConceptId } from '@core/taxonomy/model'
import { levelBelow } from '@core/taxonomy/top-level'
import type { Place } from '../curate/selection'

/** A run of chips: a group's own leaves, or one of its subgroups with what is directly below that. */
export interface Run {
  head?: Place
  chips: Place[]
  /** How many subgroups of the card lie above its head. */
  depth: number
}

export interface Card {
  head: Place
  runs: Run[]
  /** The concepts below the group, at any depth. */
  size: number
  /** Those for which the card has no room. */
  hidden: number
}

/** A larger group shows only two levels, and not all of those. */
const largestWhole = 60
const mostChips = 40

const under = (parent: ConceptId, ids: ConceptId[]): Place[] => ids.map((concept) => ({ concept, parent }))

export function cardOf(hierarchy: Hierarchy, head: Place): Card {
  const size = hierarchy.subtree(head.concept).size - 1
  const runs = (size <= largestWhole ? allRuns : firstRuns)(hierarchy, head.concept).filter(
    (run) => run.head || run.chips.length > 0,
  )
  const shown = new Set(placesOn({ head, runs }).map(({ concept }) => concept)).size - 1
  return { head, runs, size, hidden: size - shown }
}

function allRuns(hierarchy: Hierarchy, id: ConceptId): Run[] {
  const opened = new Set<ConceptId>()
  const runsOf = (parent: ConceptId, depth: number, head?: Place): Run[] => {
    const { groups, loose } = levelBelow(hierarchy, parent)
    // A subgroup with two parents is laid out once, and is a chip under the other.
    const again = groups.filter((group) => opened.has(group))
    const heads = under(
      parent,
      groups.filter((group) => !opened.has(group)),
    )
    for (const group of groups) opened.add(group)
    return [
      { head, depth, chips: under(parent, [...again, ...loose]) },
      ...heads.flatMap((place) => runsOf(place.concept, head ? depth + 1 : 0, place)),
    ]
  }
  return runsOf(id, 0)
}

/** Every subgroup is named before any gets its members. */
function firstRuns(hierarchy: Hierarchy, id: ConceptId): Run[] {
  const { groups, loose } = levelBelow(hierarchy, id)
  const heads = under(id, groups.slice(0, mostChips / 2))
  const members = [
    loose,
    ...heads.map(({ concept }) => {
      const below = levelBelow(hierarchy, concept)
      return [...below.groups, ...below.loose]
    }),
  ]
  const total = members.reduce((sum, ids) => sum + ids.length, 0)
  const share = Math.min(1, (mostChips - heads.length / 2) / total)
  return members.map((ids, index): Run => {
    const head: Place | undefined = heads[index - 1]
    return { head, depth: 0, chips: under(head?.concept ?? id, ids.slice(0, Math.ceil(ids.length * share))) }
  })
}

export function placesOn({ head, runs }: Pick<Card, 'head' | 'runs'>): Place[] {
  return [head, ...runs.flatMap((run) => (run.head ? [run.head, ...run.chips] : run.chips))]
}

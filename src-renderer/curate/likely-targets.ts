import { openCandidates } from '@core/taxonomy/candidates'
import type { ConceptId } from '@core/taxonomy/model'
import { lineage, orderedChildren } from '@core/taxonomy/tree-order'
import type { Workbench } from './workbench.svelte'

const mostOffered = 60

/** Before anything is typed: the drafter's candidates, the latest destinations, the way up, and the main groups. */
export function likelyParents({
  session: { hierarchy },
  places,
  recentParents,
  top,
}: Workbench): ConceptId[] {
  const votes = new Map<ConceptId, number>()
  for (const { concept } of places.slice(0, 200)) {
    for (const { parent, probability } of openCandidates(hierarchy, concept))
      votes.set(parent, (votes.get(parent) ?? 0) + probability)
  }
  const candidates = [...votes.keys()].sort((a, b) => votes.get(b)! - votes.get(a)!)
  const [{ parent }] = places
  const above = parent === undefined ? [] : lineage(hierarchy, parent).reverse().slice(1, 4)
  const offered = new Set([
    ...candidates.slice(0, 10),
    ...recentParents,
    ...above,
    ...top.groups.slice(0, mostOffered),
  ])
  for (const { concept } of places) offered.delete(concept)
  if (parent !== undefined && places.every((place) => place.parent === parent)) offered.delete(parent)
  return [...offered]
}

/** Of many, one of themselves, the largest first. For one, its neighbours. */
export function likelySurvivors({
  session: { hierarchy },
  places,
  mode,
  top,
  subject,
}: Workbench): ConceptId[] {
  if (places.length > 1) {
    const sizes = new Map(places.map(({ concept }) => [concept, hierarchy.childLinks(concept).length]))
    return [...sizes.keys()].sort((a, b) => sizes.get(b)! - sizes.get(a)!)
  }
  const [{ concept, parent }] = places
  const rivals = subject?.rivals.map((rival) => rival.parent) ?? []
  const near =
    mode === 'top' ? top.groups : [...rivals, ...orderedChildren(hierarchy, parent).slice(0, mostOffered)]
  return [...new Set([...near, ...(parent === undefined ? [] : [parent])])].filter((id) => id !== concept)
}

import type { Advice } from '../../taxonomy/advice'
import type { Hierarchy } from '../../taxonomy/hierarchy'
import type { ConceptId } from '../../taxonomy/model'
import { mainLink } from '../../taxonomy/tree-order'
import { looseKey } from './names'
import type { Scope } from './scope'

/** The most concepts, and the most headings, that a question shows besides its terms. */
const mostPlaces = 200
const mostHeadings = 80

/**
 * The places that a question offers its terms. Only the curator's links and the adviser's own are shown: an adviser
 * who saw the drafter's would repeat them, and its agreement would prove nothing.
 */
export function questionOutline(
  hierarchy: Hierarchy,
  terms: ConceptId[],
  scope: Scope,
  advice: Advice[],
): string[] {
  const places = likelyParents(hierarchy, terms, scope, advice)
  const labelOf = (id: ConceptId): string =>
    `${hierarchy.concepts.get(id)!.heading ? '# ' : ''}${hierarchy.ownLabel(id)}`
  const below = new Map<ConceptId | undefined, ConceptId[]>()
  for (const id of places) {
    let link = mainLink(hierarchy, id)
    while (link?.status === 'accepted' && !places.has(link.parent)) link = mainLink(hierarchy, link.parent)
    const above = link?.status === 'accepted' ? link.parent : undefined
    if (!below.get(above)?.push(id)) below.set(above, [id])
  }
  const lines = (above: ConceptId | undefined, indent: string): string[] =>
    (below.get(above) ?? [])
      .sort((a, b) => labelOf(a).localeCompare(labelOf(b), 'en'))
      .flatMap((id) => [indent + labelOf(id), ...lines(id, `${indent}  `)])

  const taken = new Set([...places].map((id) => looseKey(hierarchy.ownLabel(id))))
  for (const { label, heading } of hierarchy.retired.values()) if (heading) taken.add(looseKey(label))
  const advised = advice
    .flatMap(({ entries }) => entries.flatMap(({ heading, above }) => (above === undefined && heading) || []))
    .filter((heading) => taken.size < taken.add(looseKey(heading)).size)
  return [...advised.slice(0, mostHeadings).map((heading) => `# ${heading}`), ...lines(undefined, '')]
}

function likelyParents(
  hierarchy: Hierarchy,
  terms: ConceptId[],
  scope: Scope,
  advice: Advice[],
): Set<ConceptId> {
  const asked = new Set(terms)
  const concepts = [...hierarchy.concepts.values()].filter(({ id }) => !asked.has(id))
  const headings = concepts.filter(
    ({ heading, status }) => heading && (status !== 'proposed' || scope.type === 'unsorted'),
  )
  const others = concepts.filter(({ heading }) => !heading)

  const merits = new Map(others.map(({ id }) => [id, 0]))
  const credit = (id: ConceptId | undefined, merit: number): void => {
    if (id !== undefined && merits.has(id)) merits.set(id, merits.get(id)! + merit)
  }
  for (const term of terms) {
    hierarchy.estimates.get(term)?.candidates?.forEach(({ parent, probability }, rank) => {
      credit(parent, probability + 0.1 / (rank + 1))
      // In a vocabulary, the right parent is often the one above a likely sibling.
      const above = mainLink(hierarchy, parent)
      if (above?.status === 'accepted') credit(above.parent, 0.05 / (rank + 1))
    })
  }
  // The upper levels of earlier answers hold the parts of a long list together.
  for (const { entries } of scope.type === 'all' ? advice : []) {
    const parents = new Set(entries.map(({ above }) => above))
    entries.forEach(({ concept, above, given }, at) => {
      const isHigh = above === undefined || entries[above].above === undefined
      if (isHigh && (given || parents.has(at))) credit(concept, 0.5)
    })
  }
  // Of a small taxonomy, the whole question shows everything.
  const showsAll = scope.type !== 'branch' && others.length <= mostPlaces
  const likely = [...merits].filter(([, merit]) => showsAll || merit > 0).sort((a, b) => b[1] - a[1])
  return new Set([
    ...(scope.type === 'branch' && hierarchy.concepts.has(scope.concept) ? [scope.concept] : []),
    ...headings.slice(0, mostHeadings).map(({ id }) => id),
    ...likely.slice(0, mostPlaces).map(([id]) => id),
  ])
}

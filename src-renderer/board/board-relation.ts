import type { Hierarchy } from '@core/taxonomy/hierarchy'
import type { ConceptId, Relation } from '@core/taxonomy/model'
import { nameKey } from '@core/taxonomy/names'
import type { Place } from '../curate/selection'
import type { Workbench } from '../curate/workbench.svelte'

/** As "local market" and "energy market" do, which speaks for a kind. */
export function endAlike(hierarchy: Hierarchy, child: ConceptId, parent: ConceptId): boolean {
  const headOf = (id: ConceptId): string => nameKey(hierarchy.ownLabel(id).split(' ').at(-1)!)
  return headOf(child) === headOf(parent)
}

/** Sorting under headings claims no more than a topic, unless the names end alike. */
export function relationOnBoard(
  { headings, session }: Workbench,
  places: Place[],
  to?: ConceptId,
): Relation | undefined {
  if (headings.length === 0 || to === undefined || session.hierarchy.concepts.get(to)!.heading)
    return undefined
  return places.every(({ concept }) => endAlike(session.hierarchy, concept, to)) ? 'kind' : 'topic'
}

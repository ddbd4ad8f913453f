import type { ConceptId, Relation } from '@core/taxonomy/model'
import { nameKey } from '@core/taxonomy/names'
import type { Place } from '../curate/selection'
import type { Workbench } from '../curate/workbench.svelte'

/** Sorting under headings claims no more than a topic, unless the names say so: a "smart grid" is a "grid". */
export function relationOnBoard(
  { headings, session }: Workbench,
  places: Place[],
  to?: ConceptId,
): Relation | undefined {
  if (headings.length === 0 || to === undefined || session.hierarchy.concepts.get(to)!.heading)
    return undefined
  const keyOf = (id: ConceptId): string => nameKey(session.hierarchy.ownLabel(id))
  return places.every(({ concept }) => keyOf(concept).endsWith(` ${keyOf(to)}`)) ? 'kind' : 'topic'
}

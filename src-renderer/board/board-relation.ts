import type { ConceptId, Relation } from '@core/taxonomy/model'
import { endAlike } from '@core/taxonomy/names'
import type { Place } from '../curate/selection'
import type { Workbench } from '../curate/workbench.svelte'

/** Sorting under headings claims no more than a topic, unless the names end alike. */
export function relationOnBoard(
  { headings, session }: Workbench,
  places: Place[],
  to?: ConceptId,
): Relation | undefined {
  if (headings.length === 0 || to === undefined || session.hierarchy.concepts.get(to)!.heading)
    return undefined
  return places.every(({ concept }) =>
    endAlike(session.hierarchy.ownLabel(concept), session.hierarchy.ownLabel(to)),
  )
    ? 'kind'
    : 'topic'
}

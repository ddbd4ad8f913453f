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
  const head = nameKey(session.hierarchy.ownLabel(to))
  const endsInHead = ({ concept }: Place): boolean => {
    const words = session.hierarchy.ownLabel(concept).split(' ')
    return words.some((_, at) => nameKey(words.slice(at).join(' ')) === head)
  }
  return places.every(endsInHead) ? 'kind' : 'topic'
}

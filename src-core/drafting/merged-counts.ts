import type { SavedCounts } from '../counts/counts-file'
import { InputError } from '../input-error'
import type { Hierarchy } from '../taxonomy/hierarchy'
import type { ConceptId } from '../taxonomy/model'
import { counted, firstOf } from '../wording'
import { requireOccurrences, type CountedConcepts } from './counted-concepts'

/** Lines the hierarchy up with counts that were made elsewhere. `ids` holds the concept of each counted term. */
export function conceptsOfCounts(
  hierarchy: Hierarchy,
  ids: ConceptId[],
  { settings, counts }: SavedCounts,
): CountedConcepts {
  const known = new Set<ConceptId>()
  const stale = settings.terms.filter(
    (_, term) => !hierarchy.concepts.has(ids[term]) || known.size === known.add(ids[term]).size,
  )
  const uncounted = [...hierarchy.concepts.values()].filter(({ id }) => !known.has(id))
  if (stale.length + uncounted.length > 0) {
    throw new InputError(
      'The counts were made with other terms than the kept taxonomy has: ' +
        `${firstOf([...uncounted, ...stale].map(({ label }) => label))}. Count again with its concepts as the terms.`,
    )
  }
  requireOccurrences(counts)
  return {
    concepts: ids.map((id) => hierarchy.concepts.get(id)!),
    counts,
    language: settings.language,
    lines: [`Read the counts of ${counted(counts.documents, 'document')}.`],
  }
}

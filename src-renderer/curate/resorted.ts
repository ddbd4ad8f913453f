import type { Change } from '@core/taxonomy/change'
import type { ConceptId } from '@core/taxonomy/model'

/** By concept, the parent that it had before re-ranking moved it. */
export type Resorted = ReadonlyMap<ConceptId, ConceptId | undefined>

/** Adds a re-ranking's moves. A concept that is back where it was counts no longer. */
export function resortedAfter(earlier: Resorted, changes: Change[]): Resorted {
  const [origins, parents] = [new Map(earlier), new Map<ConceptId, ConceptId>()]
  for (const { table, before, after } of changes) {
    if (table !== 'links' || (before && after)) continue
    const { child, parent } = (after ?? before)!
    if (!origins.has(child)) origins.set(child, before?.parent)
    if (after) parents.set(child, parent)
  }
  for (const [child, parent] of parents) if (origins.get(child) === parent) origins.delete(child)
  return origins
}

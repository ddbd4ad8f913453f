import type { ConceptId } from '@core/taxonomy/model'
import type { RankingOptions } from '@core/taxonomy/ranking-changes'
import type { Workbench } from './workbench.svelte'

/** What re-ranking must leave as it is, since the curator is looking at it. */
export function sparedOn(bench: Workbench): Pick<RankingOptions, 'frozen' | 'mayMoveTo'> {
  const { mode, places, families, recentParents, session } = bench
  const family = mode === 'families' ? families.places() : []
  const frozen = new Set([...places, ...family].map(({ concept }) => concept))
  if (mode !== 'board') return { frozen }
  // The board is read as a whole, so a term only changes groups or follows a move, and nothing else shifts.
  const mayMoveTo = (parent: ConceptId | undefined): boolean =>
    parent !== undefined && (parent === recentParents[0] || !!session.hierarchy.concepts.get(parent)?.heading)
  return { frozen, mayMoveTo }
}

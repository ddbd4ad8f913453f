import type { RankingOptions } from '@core/taxonomy/ranking-changes'
import { resortingOf } from '../board/resorting.svelte'
import type { Workbench } from './workbench.svelte'

/** What a re-ranking that has just come must leave as it is, since the curator is looking at it. */
export function sparedOn(bench: Workbench): Pick<RankingOptions, 'frozen' | 'mayMove'> {
  const { mode, places, families, session } = bench
  const family = mode === 'families' ? families.places() : []
  const frozen = new Set([...places, ...family].map(({ concept }) => concept))
  // A group that has just been emptied must not vanish: the next key would decide a family that nobody has read.
  const parent = mode === 'families' ? families.family?.parent : undefined
  if (parent !== undefined && session.hierarchy.concepts.get(parent)?.status === 'proposed')
    frozen.add(parent)
  const mayMove = resortingOf(session).takeRanking()
  return mode === 'board' ? { frozen, mayMove } : { frozen }
}

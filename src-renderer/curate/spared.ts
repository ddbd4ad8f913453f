import type { RankingOptions } from '@core/taxonomy/ranking-changes'
import { resortingOf } from '../board/resorting.svelte'
import type { Workbench } from './workbench.svelte'

/** What a re-ranking that has just come must leave as it is, since the curator is looking at it. */
export function sparedOn(bench: Workbench): Pick<RankingOptions, 'frozen' | 'mayMove'> {
  const { mode, places, families, session } = bench
  const family = mode === 'families' ? families.places() : []
  const frozen = new Set([...places, ...family].map(({ concept }) => concept))
  const mayMove = resortingOf(session).takeRanking()
  return mode === 'board' ? { frozen, mayMove } : { frozen }
}

import { betweennessTask, type Spread } from '../../graph/betweenness-blocks'
import type { JobContext } from '../../runtime/context'
import { mapOnThreads } from '../../runtime/threads'
import type { Decisions } from '../decisions'
import { withSimilarityAbove } from '../link-filters'
import type { Ranking } from '../../taxonomy/ranking'
import type { DraftSettings } from '../settings'
import { consensusOf } from './consensus'
import { generalFirst } from './generality'
import { insertTerms } from './insertion'
import type { Similarities } from './similarities'

/** The Heymann algorithm in the variants of Henschel et al. (2009), and the consensus that they propose. */
export async function heymannRanking(
  terms: Similarities,
  settings: DraftSettings,
  decisions: Decisions,
  context: JobContext,
): Promise<Ranking> {
  const onProgress = (share?: number): void => context.report({ stage: 'Ordering the terms', share })
  const spread: Spread = (work, ranges) =>
    mapOnThreads(context, betweennessTask, work, ranges, {
      onShare: settings.rerank ? undefined : onProgress,
    })
  onProgress()
  const draft = async (centrality: DraftSettings['centrality']): Promise<Ranking> =>
    insertTerms(
      terms,
      await generalFirst(terms, { ...settings, centrality }, { spread, onProgress }),
      decisions,
    )
  const ranking =
    settings.method === 'consensus'
      ? consensusOf(await draft('closeness'), await draft('betweenness'))
      : await draft(settings.centrality)
  return withSimilarityAbove(ranking, settings.tauR)
}

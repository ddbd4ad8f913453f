import type { Corpus } from '@core/corpus/document'
import type { DraftSettings } from '@core/drafting/settings'
import { methodNames } from '../state/drafting'

/** Only the settings that the method uses. The sample is always drafted without WordNet, its source. */
export function settingsInWords(settings: DraftSettings, { sample }: Corpus): string {
  const { method, centrality, weighted, rerank, tauS, tauR, match, dictionary, maxEntropy } = settings
  const ordering =
    method === 'heymann' ? `${weighted ? 'weighted ' : ''}${centrality}` : weighted && 'weighted'
  const own =
    method === 'evidence'
      ? [`${dictionary && !sample ? 'with' : 'without'} WordNet`]
      : [ordering, rerank && 'reranked', `τS\u00a0${tauS}`, `τR\u00a0${tauR}`]
  return [
    methodNames[method],
    ...own,
    match === 'tags' && 'matching tags',
    maxEntropy !== undefined && `entropy up to ${maxEntropy}`,
  ]
    .filter(Boolean)
    .join(', ')
}

import type { Variant } from '../../drafting/heymann/generality'
import { insertTerms } from '../../drafting/heymann/insertion'
import type { Similarities } from '../../drafting/heymann/similarities'
import { withSimilarityAbove } from '../../drafting/link-filters'
import type { GoldStandard } from './gold-standard'
import { linkMeasures, proposedLinks, type LinkMeasures } from './measures'

export type SweepRow = Variant & { tauR: number } & LinkMeasures

/** The four centralities of the paper at each τS, without reranking and, if asked, with it. */
export function variantsOf(tauS: number[], rerank: boolean): Variant[] {
  return (rerank ? [false, true] : [false]).flatMap((rerank) =>
    (['closeness', 'betweenness'] as const).flatMap((centrality) =>
      [false, true].flatMap((weighted) => tauS.map((tauS) => ({ centrality, weighted, rerank, tauS }))),
    ),
  )
}

/** τR only cuts links, so one draft serves all its values. */
export function scoreVariant(
  terms: Similarities,
  variant: Variant,
  generalFirst: number[],
  tauR: number[],
  gold: GoldStandard,
): SweepRow[] {
  const ranking = insertTerms(terms, generalFirst)
  return tauR.map((tauR) => ({
    ...variant,
    tauR,
    ...linkMeasures(proposedLinks(withSimilarityAbove(ranking, tauR), gold), gold),
  }))
}

export interface RerankingEffect {
  better: number
  worse: number
  equal: number
}

/** How often reranking changed precision, all else being the same. */
export function rerankingEffect(rows: SweepRow[]): RerankingEffect {
  const key = (row: SweepRow): string => [row.centrality, row.weighted, row.tauS, row.tauR].join()
  const plain = new Map(rows.filter((row) => !row.rerank).map((row) => [key(row), row.precision]))
  const effect = { better: 0, worse: 0, equal: 0 }
  for (const row of rows.filter(({ rerank }) => rerank)) {
    const gain = row.precision - plain.get(key(row))!
    effect[gain > 0 ? 'better' : gain < 0 ? 'worse' : 'equal']++
  }
  return effect
}

export interface SimilarityBin {
  from: number
  to: number
  count: number
}

/** Over all pairs of terms that occur, in hundredths. Pairs that share no document are in the first bin. */
export function similarityHistogram({ graph, labels, documentCounts }: Similarities): SimilarityBin[] {
  const counts = new Array<number>(100).fill(0)
  const occurring = labels.filter((_, term) => documentCounts[term] > 0).length
  counts[0] = (occurring * (occurring - 1) - graph.weights.length) / 2
  // Each pair is listed from both ends.
  for (const similarity of graph.weights) counts[Math.min(Math.floor(similarity * 100), 99)] += 0.5
  return counts
    .slice(0, counts.findLastIndex((count) => count > 0) + 1)
    .map((count, bin) => ({ from: bin / 100, to: (bin + 1) / 100, count }))
}

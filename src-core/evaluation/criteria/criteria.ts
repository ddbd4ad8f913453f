import { floorRank } from './floor-rank'
import { informationContent } from './information-content'
import { byCriterion, type ByCriterion } from './names'
import { pageRank } from './page-rank'
import { descend, type RootedGraph } from './rooted-graph'
import { averageRanks } from './spearman'

/** Each node's value under each criterion, from node `firstRanked` on. */
export function criterionValues(
  graph: RootedGraph,
  firstRanked: number,
  documentCounts?: ArrayLike<number>,
): ByCriterion<Float64Array> {
  const descent = descend(graph)
  return {
    floorRank: floorRank(descent).subarray(firstRanked),
    pageRank: pageRank(graph, descent.bottomUp).subarray(firstRanked),
    informationContent: informationContent(descent, documentCounts).subarray(firstRanked),
  }
}

/** The most general node has rank 1: it has the highest PageRank, but the lowest of the other two. */
export function generalityRanks(values: ByCriterion<Float64Array>): ByCriterion<Float64Array> {
  return byCriterion((criterion) => {
    const ranks = averageRanks(values[criterion])
    return criterion === 'pageRank' ? ranks.map((rank) => ranks.length + 1 - rank) : ranks
  })
}

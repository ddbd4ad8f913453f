import type { Graph } from './graph'
import { addDependencies, ShortestPaths } from './shortest-paths'

/**
 * Brandes's betweenness by hops: for each node, the sum over pairs of other nodes of the share of their
 * shortest paths that pass through it. Pairs with no path add nothing. The results for ranges of sources that
 * cover the graph add up to the whole.
 */
export function betweenness(graph: Graph, firstSource = 0, endSource = graph.size): Float64Array {
  const scores = new Float64Array(graph.size)
  const round = new ShortestPaths(graph)
  for (let source = firstSource; source < endSource; source++) {
    round.search(source)
    addDependencies(round, scores)
  }
  return scores
}

import type { Graph } from '../graph/graph'
import type { Counts } from './counts'

/** The cosine of binary document vectors, for every pair of terms that share a document. Neighbours are ascending. */
export function cosineSimilarities({
  documentCounts,
  pairs,
}: Pick<Counts, 'documentCounts' | 'pairs'>): Graph {
  const size = documentCounts.length
  const { partners, shared } = pairs
  const starts = new Int32Array(size + 1)
  for (let at = 0; at < partners.length; at++) starts[partners[at] + 1]++
  for (let term = 0; term < size; term++) {
    starts[term + 1] += starts[term] + pairs.starts[term + 1] - pairs.starts[term]
  }
  const neighbours = new Int32Array(starts[size])
  const weights = new Float64Array(starts[size])
  const next = starts.slice()
  const addEdges = (term: number): void => {
    for (let at = pairs.starts[term], own = next[term]; at < pairs.starts[term + 1]; at++, own++) {
      const partner = partners[at]
      const mirror = next[partner]++
      neighbours[own] = partner
      neighbours[mirror] = term
      weights[own] = weights[mirror] = shared[at] / Math.sqrt(documentCounts[term] * documentCounts[partner])
    }
  }
  for (let term = 0; term < size; term++) addEdges(term)
  return { size, starts, neighbours, weights }
}

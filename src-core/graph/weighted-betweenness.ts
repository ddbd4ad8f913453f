import type { Graph } from './graph'
import { NodeQueue } from './node-queue'

/** Two terms that always occur together would otherwise be no distance apart. */
const shortestEdge = 1e-6
/** Path lengths that differ by less than this share are equal but for rounding. */
const tolerance = 2e-10

/**
 * Brandes's betweenness over Dijkstra's search, where an edge is max(1 − weight, 10⁻⁶) long. Pairs with no
 * path add nothing. The results for ranges of sources that cover the graph add up to the whole.
 */
export function weightedBetweenness(graph: Graph, firstSource = 0, endSource = graph.size): Float64Array {
  const { size, starts, neighbours } = graph
  const lengths = graph.weights.map((weight) => Math.max(1 - weight, shortestEdge))
  const scores = new Float64Array(size)
  const distance = new Float64Array(size)
  const paths = new Float64Array(size)
  const dependency = new Float64Array(size)
  const order = new Int32Array(size)
  const queue = new NodeQueue(distance)
  // A node's predecessors are among its neighbours, so they fit in its stretch of the edge list.
  const predecessors = new Int32Array(neighbours.length)
  const predecessorEnds = new Int32Array(size)

  function relaxAround(node: number): void {
    const here = distance[node]
    for (let edge = starts[node], last = starts[node + 1]; edge < last; edge++) {
      const other = neighbours[edge]
      const through = here + lengths[edge]
      if (through * (1 - tolerance) > distance[other]) continue
      if (through * (1 + tolerance) < distance[other]) {
        distance[other] = through
        paths[other] = 0
        predecessorEnds[other] = starts[other]
        queue.offer(other)
      }
      paths[other] += paths[node]
      predecessors[predecessorEnds[other]++] = node
    }
  }

  for (let source = firstSource; source < endSource; source++) {
    distance.fill(Infinity)
    dependency.fill(0)
    distance[source] = 0
    paths[source] = 1
    queue.offer(source)
    let reached = 0
    while (queue.length > 0) relaxAround((order[reached++] = queue.take()))

    for (let at = reached - 1; at > 0; at--) {
      const node = order[at]
      const credit = (1 + dependency[node]) / paths[node]
      for (let slot = starts[node]; slot < predecessorEnds[node]; slot++) {
        dependency[predecessors[slot]] += paths[predecessors[slot]] * credit
      }
      // Each pair is met from both of its ends.
      scores[node] += dependency[node] / 2
    }
  }
  return scores
}

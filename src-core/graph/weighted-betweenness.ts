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
  const scores = new Float64Array(graph.size)
  const search = new WeightedSearch(graph)
  for (let source = firstSource; source < endSource; source++) {
    search.spreadFrom(source)
    search.addDependencies(scores)
  }
  return scores
}

/**
 * Most nodes of a similarity graph lie within two edges, and few lie beyond. So the search goes to one horizon
 * after another, and a node whose edges all end past the horizon waits. When the horizon moves, those edges are
 * walked from the waiting nodes or from the nodes that are left, whichever have fewer.
 */
class WeightedSearch {
  private readonly lengths: Float64Array
  private readonly shortestOf: Float64Array
  private readonly distance: Float64Array
  private readonly paths: Float64Array
  private readonly dependency: Float64Array
  private readonly queue: NodeQueue
  /** The settled nodes, nearest first. */
  private readonly order: Int32Array
  private reached = 0
  /** The distance of each waiting node; infinite for the rest. */
  private readonly waitingAt: Float64Array
  /** A node's predecessors are among its neighbours, so they fit in its stretch of the edge list. */
  private readonly predecessors: Int32Array
  private readonly predecessorEnds: Int32Array

  constructor(private readonly graph: Graph) {
    const { size, starts, weights } = graph
    this.lengths = new Float64Array(weights.length)
    this.shortestOf = new Float64Array(size).fill(1)
    for (let node = 0; node < size; node++) {
      for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
        this.lengths[edge] = Math.max(1 - weights[edge], shortestEdge)
        this.shortestOf[node] = Math.min(this.shortestOf[node], this.lengths[edge])
      }
    }
    this.distance = new Float64Array(size)
    this.paths = new Float64Array(size)
    this.dependency = new Float64Array(size)
    this.queue = new NodeQueue(this.distance)
    this.order = new Int32Array(size)
    this.waitingAt = new Float64Array(size).fill(Infinity)
    this.predecessors = new Int32Array(weights.length)
    this.predecessorEnds = new Int32Array(size)
  }

  spreadFrom(source: number): void {
    const { distance, queue, order, shortestOf, waitingAt } = this
    const { size, starts } = this.graph
    distance.fill(Infinity)[source] = 0
    this.paths[source] = 1
    this.reached = 0
    queue.offer(source)
    for (let horizon = 2, openEdges = starts[size]; queue.length > 0; horizon++) {
      const first = this.reached
      let waitingEdges = 0
      while (queue.length > 0 && distance[queue.first] <= horizon) {
        const node = (order[this.reached++] = queue.take())
        const degree = starts[node + 1] - starts[node]
        openEdges -= degree
        if (distance[node] + shortestOf[node] <= horizon + shortestEdge) this.relaxFrom(node)
        else {
          waitingAt[node] = distance[node]
          waitingEdges += degree
        }
      }
      const fromTheRest = openEdges + size < waitingEdges
      if (fromTheRest) this.relaxBeyond(horizon)
      for (let at = first; at < this.reached; at++) {
        if (!fromTheRest && waitingAt[order[at]] < Infinity) this.relaxFrom(order[at])
        waitingAt[order[at]] = Infinity
      }
    }
  }

  addDependencies(scores: Float64Array): void {
    const { order, paths, dependency, predecessors, predecessorEnds } = this
    const { starts } = this.graph
    dependency.fill(0)
    for (let at = this.reached - 1; at > 0; at--) {
      const node = order[at]
      const credit = (1 + dependency[node]) / paths[node]
      for (let slot = starts[node]; slot < predecessorEnds[node]; slot++) {
        dependency[predecessors[slot]] += paths[predecessors[slot]] * credit
      }
      // Each pair is met from both of its ends.
      scores[node] += dependency[node] / 2
    }
  }

  private relaxFrom(node: number): void {
    const { distance, lengths } = this
    const { starts, neighbours } = this.graph
    const here = distance[node]
    for (let edge = starts[node], last = starts[node + 1]; edge < last; edge++) {
      const through = here + lengths[edge]
      if (through * (1 - tolerance) <= distance[neighbours[edge]]) this.reach(neighbours[edge], node, through)
    }
  }

  private relaxBeyond(horizon: number): void {
    const { distance, lengths, waitingAt } = this
    const { size, starts, neighbours } = this.graph
    for (let node = 0; node < size; node++) {
      if (distance[node] <= horizon) continue
      for (let edge = starts[node], last = starts[node + 1]; edge < last; edge++) {
        const through = waitingAt[neighbours[edge]] + lengths[edge]
        if (through * (1 - tolerance) < distance[node]) this.reach(node, neighbours[edge], through)
      }
    }
  }

  /** Takes a path that is no longer than the best so far. */
  private reach(node: number, from: number, length: number): void {
    const { distance, paths, predecessorEnds } = this
    if (length * (1 + tolerance) < distance[node]) {
      distance[node] = length
      paths[node] = 0
      predecessorEnds[node] = this.graph.starts[node]
      this.queue.offer(node)
    }
    paths[node] += paths[from]
    this.predecessors[predecessorEnds[node]++] = from
  }
}

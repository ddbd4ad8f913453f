import type { Graph } from './graph'

/**
 * One round of Brandes's algorithm by hops: the shortest paths from a source, and what each node owes to them.
 * Only targets numbered above the source count, so that all rounds together meet each pair once.
 *
 * Similarity graphs are dense and shallow, so most edges join two nodes of one level and lie on no shortest
 * path. Each step between levels therefore walks the edges of whichever side has fewer.
 */
export class ShortestPaths {
  /** The nodes reached, level by level. One spare place lets `discover` write before it tests. */
  readonly order: Int32Array
  /** Where each level begins in `order`; after the last, where it ends. */
  readonly levelStarts: Int32Array
  /** The number of shortest paths from the source; 0 until the node's level is complete. */
  readonly paths: Float64Array
  /** The share of the shortest paths to each further target that one path to the node leads on to, summed. */
  readonly onward: Float64Array
  /** `onward` and the node's own share as a target; 0 until the way back has passed its level. */
  private readonly credit: Float64Array
  private readonly sums: Float64Array
  private readonly levelEdges: Int32Array

  constructor(private readonly graph: Graph) {
    this.order = new Int32Array(graph.size + 1)
    this.levelStarts = new Int32Array(graph.size + 2)
    this.levelEdges = new Int32Array(graph.size + 1)
    this.paths = new Float64Array(graph.size)
    this.onward = new Float64Array(graph.size)
    this.sums = new Float64Array(graph.size)
    this.credit = new Float64Array(graph.size)
  }

  /** Answers the number of levels. */
  search(source: number): number {
    const { graph, levelStarts, levelEdges } = this
    this.paths.fill(0)
    this.credit.fill(0)
    // On the way out, `onward` gathers the path counts of the next level.
    this.onward.fill(0)[source] = 1
    this.order[0] = source
    let end = 1
    let levels = 0
    for (let openEdges = graph.starts[graph.size]; levelStarts[levels] < end; levels++) {
      const start = levelStarts[levels]
      levelStarts[levels + 1] = end
      openEdges -= levelEdges[levels] = this.settle(start, end)
      if (end === graph.size) continue
      end = levelEdges[levels] <= openEdges + graph.size ? this.discover(start, end) : this.adopt(end)
    }
    levelEdges[levels] = 0
    levelStarts[levels + 1] = end
    for (let level = levels - 1; level > 0; level--) this.passBack(level, source)
    this.onward[source] = 0
    return levels
  }

  /** Answers the number of the level's edges. */
  private settle(start: number, end: number): number {
    const { order, paths, onward } = this
    const { starts } = this.graph
    let edges = 0
    for (let at = start; at < end; at++) {
      const node = order[at]
      paths[node] = onward[node]
      edges += starts[node + 1] - starts[node]
    }
    return edges
  }

  /** Finds the next level from the present one. What it adds to nodes reached before is never read. */
  private discover(start: number, end: number): number {
    const { order, paths, onward } = this
    const { size, starts, neighbours } = this.graph
    let reached = end
    for (let at = start; at < end; at++) {
      const node = order[at]
      const count = paths[node]
      if (reached === size) {
        addAround(this.graph, node, count, onward)
        continue
      }
      for (let edge = starts[node], last = starts[node + 1]; edge < last; edge++) {
        const other = neighbours[edge]
        const before = onward[other]
        onward[other] = before + count
        // A branch here would be mispredicted too often.
        order[reached] = other
        reached += +(before === 0)
      }
    }
    return reached
  }

  /** Finds the next level from the nodes not reached, whose reached neighbours can only be on the present one. */
  private adopt(end: number): number {
    const { graph, order, paths, onward } = this
    let reached = end
    for (let node = 0; node < graph.size; node++) {
      if (paths[node] === 0 && (onward[node] = sumAround(graph, node, paths)) > 0) order[reached++] = node
    }
    return reached
  }

  private passBack(level: number, source: number): void {
    const { graph, order, levelStarts, levelEdges, paths, onward, credit, sums } = this
    const start = levelStarts[level]
    const below = levelStarts[level + 1]
    if (levelEdges[level] <= levelEdges[level + 1]) {
      for (let at = start; at < below; at++) onward[order[at]] = sumAround(graph, order[at], credit)
    } else {
      for (let at = start; at < below; at++) sums[order[at]] = 0
      for (let at = below; at < levelStarts[level + 2]; at++) {
        if (credit[order[at]] > 0) addAround(graph, order[at], credit[order[at]], sums)
      }
      for (let at = start; at < below; at++) onward[order[at]] = sums[order[at]]
    }
    for (let at = start; at < below; at++) {
      const node = order[at]
      credit[node] = +(node > source) / paths[node] + onward[node]
    }
  }
}

/** Adds a round's part of each node's betweenness. */
export function addDependencies(
  { paths, onward }: Pick<ShortestPaths, 'paths' | 'onward'>,
  scores: Float64Array,
): void {
  for (let node = 0; node < scores.length; node++) scores[node] += paths[node] * onward[node]
}

function sumAround({ starts, neighbours }: Graph, node: number, values: Float64Array): number {
  const last = starts[node + 1]
  let edge = starts[node]
  let sum = 0
  for (; edge + 3 < last; edge += 4) {
    const firstTwo = values[neighbours[edge]] + values[neighbours[edge + 1]]
    sum += firstTwo + (values[neighbours[edge + 2]] + values[neighbours[edge + 3]])
  }
  for (; edge < last; edge++) sum += values[neighbours[edge]]
  return sum
}

export function addAround(
  { starts, neighbours }: Graph,
  node: number,
  value: number,
  sums: Float64Array,
): void {
  const last = starts[node + 1]
  let edge = starts[node]
  for (; edge + 3 < last; edge += 4) {
    sums[neighbours[edge]] += value
    sums[neighbours[edge + 1]] += value
    sums[neighbours[edge + 2]] += value
    sums[neighbours[edge + 3]] += value
  }
  for (; edge < last; edge++) sums[neighbours[edge]] += value
}

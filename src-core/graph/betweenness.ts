import type { Graph } from './graph'

/**
 * Brandes's betweenness by hops: for each node, the sum over pairs of other nodes of the share of their
 * shortest paths that pass through it. Pairs with no path add nothing. The results for ranges of sources that
 * cover the graph add up to the whole.
 *
 * Similarity graphs are dense and shallow, so most edges join two nodes of one level and lie on no shortest
 * path. Each step between levels therefore walks the edges of whichever side has fewer.
 */
export function betweenness(graph: Graph, firstSource = 0, endSource = graph.size): Float64Array {
  const { size, starts } = graph
  const scores = new Float64Array(size)
  /** The nodes reached, level by level. One spare place lets `discover` write before it tests. */
  const order = new Int32Array(size + 1)
  const levelStarts = new Int32Array(size + 2)
  const levelEdges = new Int32Array(size + 1)
  /** The number of shortest paths from the source; 0 until the node's level is complete. */
  const paths = new Float64Array(size)
  /** (1 + dependency) / paths; 0 until the way back has passed the node's level. */
  const credit = new Float64Array(size)
  const sums = new Float64Array(size)

  for (let source = firstSource; source < endSource; source++) {
    order[0] = source
    sums[source] = 1
    let end = 1
    let depth = 0
    for (let openEdges = starts[size]; levelStarts[depth] < end; depth++) {
      const start = levelStarts[depth]
      let edges = 0
      for (let at = start; at < end; at++) {
        const node = order[at]
        paths[node] = sums[node]
        edges += starts[node + 1] - starts[node]
      }
      levelEdges[depth] = edges
      levelStarts[depth + 1] = end
      openEdges -= edges
      if (end === size) continue
      end =
        edges <= openEdges + size
          ? discover(graph, order, start, end, paths, sums)
          : adopt(graph, order, end, paths, sums)
    }

    levelEdges[depth] = 0
    levelStarts[depth + 1] = end
    for (let level = depth - 1; level > 0; level--) {
      const start = levelStarts[level]
      const below = levelStarts[level + 1]
      if (levelEdges[level] <= levelEdges[level + 1] * 2) {
        for (let at = start; at < below; at++) sums[order[at]] = sumAround(graph, order[at], credit)
      } else {
        for (let at = start; at < below; at++) sums[order[at]] = 0
        for (let at = below; at < levelStarts[level + 2]; at++) {
          addAround(graph, order[at], credit[order[at]], sums)
        }
      }
      for (let at = start; at < below; at++) {
        const node = order[at]
        // Each pair is met from both of its ends.
        scores[node] += (paths[node] * sums[node]) / 2
        credit[node] = 1 / paths[node] + sums[node]
      }
    }
    paths.fill(0)
    credit.fill(0)
    sums.fill(0)
  }
  return scores
}

/** Finds the next level from the present one. Nodes reached before have a sum above 0, which is not read again. */
function discover(
  { starts, neighbours }: Graph,
  order: Int32Array,
  start: number,
  end: number,
  paths: Float64Array,
  sums: Float64Array,
): number {
  let reached = end
  for (let at = start; at < end; at++) {
    const node = order[at]
    const count = paths[node]
    for (let edge = starts[node], last = starts[node + 1]; edge < last; edge++) {
      const other = neighbours[edge]
      const before = sums[other]
      sums[other] = before + count
      // A branch here would be mispredicted too often.
      order[reached] = other
      reached += Number(before === 0)
    }
  }
  return reached
}

/** Finds the next level from the nodes not reached, whose reached neighbours can only be on the present one. */
function adopt(
  graph: Graph,
  order: Int32Array,
  end: number,
  paths: Float64Array,
  sums: Float64Array,
): number {
  let reached = end
  for (let node = 0; node < graph.size; node++) {
    if (paths[node] === 0 && (sums[node] = sumAround(graph, node, paths)) > 0) order[reached++] = node
  }
  return reached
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

function addAround({ starts, neighbours }: Graph, node: number, value: number, sums: Float64Array): void {
  for (let edge = starts[node], last = starts[node + 1]; edge < last; edge++) sums[neighbours[edge]] += value
}

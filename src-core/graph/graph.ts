/**
 * An undirected graph on the nodes 0 to `size` − 1, with each edge listed from both ends. Node `v` has the
 * neighbours from `starts[v]` up to `starts[v + 1]`.
 */
export interface Graph {
  size: number
  starts: Int32Array
  neighbours: Int32Array
  /** Similarities from 0 to 1, parallel to `neighbours`. */
  weights: Float64Array
}

/** A connected part of a larger graph, whose node `members[v]` is `v` here. */
export interface Component {
  graph: Graph
  members: Int32Array
}

/** The same nodes, with only the edges that weigh more than `threshold`. */
export function edgesAbove(graph: Graph, threshold: number): Graph {
  let count = 0
  for (let edge = 0; edge < graph.weights.length; edge++) if (graph.weights[edge] > threshold) count++
  const kept = emptyGraph(graph.size, count)
  let end = 0
  for (let node = 0; node < graph.size; node++) {
    for (let edge = graph.starts[node]; edge < graph.starts[node + 1]; edge++) {
      if (graph.weights[edge] <= threshold) continue
      kept.neighbours[end] = graph.neighbours[edge]
      kept.weights[end++] = graph.weights[edge]
    }
    kept.starts[node + 1] = end
  }
  return kept
}

/** The connected components of what is left when only the nodes that pass `keeps` stay. */
export function componentsOf(graph: Graph, keeps: (node: number) => boolean): Component[] {
  const { size, starts, neighbours, weights } = graph
  const dropped = -1
  const unseen = -2
  const place = new Int32Array(size)
  for (let node = 0; node < size; node++) place[node] = keeps(node) ? unseen : dropped
  const queue = new Int32Array(size)
  const components: Component[] = []

  for (let first = 0; first < size; first++) {
    if (place[first] !== unseen) continue
    let count = 0
    let edgeCount = 0
    place[first] = count
    queue[count++] = first
    for (let at = 0; at < count; at++) {
      for (let edge = starts[queue[at]], last = starts[queue[at] + 1]; edge < last; edge++) {
        const other = neighbours[edge]
        if (place[other] === dropped) continue
        edgeCount++
        if (place[other] !== unseen) continue
        place[other] = count
        queue[count++] = other
      }
    }

    const part = emptyGraph(count, edgeCount)
    let end = 0
    for (let at = 0; at < count; at++) {
      for (let edge = starts[queue[at]], last = starts[queue[at] + 1]; edge < last; edge++) {
        const other = place[neighbours[edge]]
        if (other === dropped) continue
        part.neighbours[end] = other
        part.weights[end++] = weights[edge]
      }
      part.starts[at + 1] = end
    }
    components.push({ graph: part, members: queue.slice(0, count) })
  }
  return components
}

function emptyGraph(size: number, edgeCount: number): Graph {
  return {
    size,
    starts: new Int32Array(size + 1),
    neighbours: new Int32Array(edgeCount),
    weights: new Float64Array(edgeCount),
  }
}

import { floorCount, floorsOf, type FlooredGraph, type RootedGraph } from '../criteria/rooted-graph'
import type { Random } from './pit'

export const directions = ['horizontal', 'vertical'] as const

export interface Perturbation {
  direction: (typeof directions)[number]
  /** Of the nodes that could take a new edge. */
  share: number
  /** The lowest floor that new edges touch. */
  depth: number
}

type Edge = [parent: number, child: number]

/** As in the paper: HP/50/4. */
export function perturbationName({ direction, share, depth }: Perturbation): string {
  return `${direction === 'horizontal' ? 'HP' : 'VP'}/${+(share * 100).toFixed(4)}/${depth}`
}

/** The graph with further edges, which may close cycles. A node's original children stay first. */
export function perturb(graph: FlooredGraph, perturbation: Perturbation, random: Random): RootedGraph {
  const newEdges = perturbation.direction === 'horizontal' ? edgesWithinFloors : edgesAlongBranches
  return withEdges(
    graph,
    newEdges(graph, perturbation.share, Math.min(perturbation.depth, floorCount(graph)), random),
  )
}

/** Each chosen node is linked with another of its floor; the lower-numbered one is the parent. */
function edgesWithinFloors(
  { floorStarts }: FlooredGraph,
  share: number,
  depth: number,
  random: Random,
): Edge[] {
  const edges: Edge[] = []
  for (let floor = 2; floor <= depth; floor++) {
    const [first, end] = [floorStarts[floor - 1], floorStarts[floor]]
    if (end - first < 2) continue
    for (const node of choose(first, end, share, random)) {
      const other = first + Math.floor(random() * (end - first - 1))
      edges.push(other < node ? [other, node] : [node, other + 1])
    }
  }
  return edges
}

/**
 * Each chosen node walks down through random children to a floor at least two below its own, and a coin
 * directs the new edge. In a real taxonomy the walk may end early at a leaf, which counts after two steps.
 */
function edgesAlongBranches(graph: FlooredGraph, share: number, depth: number, random: Random): Edge[] {
  const { starts, children, floorStarts, firstRanked } = graph
  const floors = floorsOf(graph)
  const edges: Edge[] = []
  for (const node of choose(firstRanked, floorStarts[Math.max(depth - 2, 0)], share, random)) {
    const wanted = 2 + Math.floor(random() * (depth - floors[node] - 1))
    let reached = node
    let steps = 0
    for (; steps < wanted && starts[reached] < starts[reached + 1]; steps++) {
      reached = children[starts[reached] + Math.floor(random() * (starts[reached + 1] - starts[reached]))]
    }
    if (steps >= 2) edges.push(random() < 0.5 ? [node, reached] : [reached, node])
  }
  return edges
}

/** A share, rounded down, of the nodes from `first` up to `end`: the start of a Fisher–Yates shuffle. */
function choose(first: number, end: number, share: number, random: Random): Int32Array {
  const nodes = new Int32Array(Math.max(end - first, 0)).map((_, at) => first + at)
  // 0.57 × 100 is a hair under 57.
  const count = Math.floor(nodes.length * share + 1e-9)
  for (let at = 0; at < count; at++) {
    const other = at + Math.floor(random() * (nodes.length - at))
    const chosen = nodes[other]
    nodes[other] = nodes[at]
    nodes[at] = chosen
  }
  return nodes.subarray(0, count)
}

function withEdges({ size, starts, children }: RootedGraph, edges: Edge[]): RootedGraph {
  edges.sort((a, b) => a[0] - b[0])
  const newStarts = new Int32Array(size + 1)
  const newChildren = new Int32Array(children.length + edges.length)
  const lastParent = new Int32Array(size).fill(-1)
  let count = 0
  const add = (parent: number, child: number): void => {
    if (lastParent[child] !== parent) newChildren[count++] = child
    lastParent[child] = parent
  }
  for (let node = 0, next = 0; node < size; node++) {
    for (let edge = starts[node]; edge < starts[node + 1]; edge++) add(node, children[edge])
    while (next < edges.length && edges[next][0] === node) add(node, edges[next++][1])
    newStarts[node + 1] = count
  }
  return { size, starts: newStarts, children: newChildren.subarray(0, count) }
}

import type { Taxonomy } from '../../taxonomy/model'

/** Edges run from parent to child, and node 0, the root, reaches every node. */
export interface RootedGraph {
  size: number
  /** Node `v` has the children from `starts[v]` up to `starts[v + 1]`. */
  starts: Int32Array
  children: Int32Array
}

/** A graph without cycles, numbered floor by floor. A node's floor is set by its shortest path from the root. */
export interface FlooredGraph extends RootedGraph {
  /** Floor `f`, counted from 1, holds the nodes from `floorStarts[f - 1]` up to `floorStarts[f]`. */
  floorStarts: number[]
  /** 1 when the root is virtual: it then joins several tops, and is left out of all ranks. */
  firstRanked: 0 | 1
}

export function floorCount({ floorStarts }: FlooredGraph): number {
  return floorStarts.length - 1
}

export function floorsOf({ size, floorStarts }: FlooredGraph): Float64Array {
  const floors = new Float64Array(size)
  for (let floor = 1; floor < floorStarts.length; floor++) {
    floors.fill(floor, floorStarts[floor - 1], floorStarts[floor])
  }
  return floors
}

/** Numbers a graph given as each node's children. `nodes` are the given numbers, in the new order. */
export function flooredGraph(
  childrenOf: number[][],
  order: (a: number, b: number) => number,
): FlooredGraph & { nodes: number[] } {
  const below = new Set(childrenOf.flat())
  const tops = [...childrenOf.keys()].filter((node) => !below.has(node))
  const virtualRoot = -1
  const nodes = tops.length === 1 ? tops : [virtualRoot]
  const numberOf = new Int32Array(childrenOf.length)
  const starts = [0]
  const children: number[] = []
  const floorStarts = [0]
  for (let at = 0; at < nodes.length; at++) {
    if (at === floorStarts[floorStarts.length - 1]) floorStarts.push(nodes.length)
    for (const child of [...(nodes[at] === virtualRoot ? tops : childrenOf[nodes[at]])].sort(order)) {
      numberOf[child] ||= nodes.push(child) - 1
      children.push(numberOf[child])
    }
    starts.push(children.length)
  }
  return {
    size: nodes.length,
    starts: Int32Array.from(starts),
    children: Int32Array.from(children),
    floorStarts,
    firstRanked: nodes[0] === virtualRoot ? 1 : 0,
    nodes,
  }
}

/** The graph of the links that stand; `nodes` index `concepts`. The order of a file's rows does not matter. */
export function graphOfTaxonomy({ concepts, links }: Taxonomy): FlooredGraph & { nodes: number[] } {
  const indexOf = new Map(concepts.map(({ id }, index) => [id, index]))
  const childrenOf = concepts.map((): number[] => [])
  for (const { child, parent, status } of links) {
    if (status !== 'rejected') childrenOf[indexOf.get(parent)!].push(indexOf.get(child)!)
  }
  return flooredGraph(childrenOf, (a, b) => (concepts[a].id < concepts[b].id ? -1 : 1))
}

/** The graph without the back edges of a depth-first search, which takes children in their stored order. */
export interface Descent extends RootedGraph {
  /** Every node comes after its children. */
  bottomUp: Int32Array
}

export function descend({ size, starts, children }: RootedGraph): Descent {
  const [unseen, open, closed] = [0, 1, 2]
  const state = new Uint8Array(size)
  const isBack = new Uint8Array(children.length)
  const next = starts.slice()
  const path = new Int32Array(size)
  const bottomUp = new Int32Array(size)
  let backEdges = 0
  state[0] = open
  for (let depth = 0, finished = 0; depth >= 0;) {
    const node = path[depth]
    if (next[node] === starts[node + 1]) {
      state[node] = closed
      bottomUp[finished++] = node
      depth--
      continue
    }
    const edge = next[node]++
    const child = children[edge]
    if (state[child] === open) backEdges += isBack[edge] = 1
    else if (state[child] === unseen) {
      state[child] = open
      path[++depth] = child
    }
  }
  if (backEdges === 0) return { size, starts, children, bottomUp }

  const kept = new Int32Array(children.length - backEdges)
  for (let node = 0, count = 0; node <= size; node++) {
    next[node] = count
    for (let edge = starts[node]; node < size && edge < starts[node + 1]; edge++) {
      if (!isBack[edge]) kept[count++] = children[edge]
    }
  }
  return { size, starts: next, children: kept, bottomUp }
}

import type { RootedGraph } from './rooted-graph'

const damping = 0.85
const tolerance = 1e-12

/**
 * PR(v) = (1 − d) / N + d Σ PR(c) / parents(c) over the children c of v (Brin and Page), with every edge.
 * A node without parents passes nothing on. Updating in place, children first, settles a graph without cycles
 * in one sweep.
 */
export function pageRank({ size, starts, children }: RootedGraph, bottomUp: Int32Array): Float64Array {
  const parents = new Int32Array(size)
  for (let edge = 0; edge < children.length; edge++) parents[children[edge]]++
  const base = (1 - damping) / size
  const values = new Float64Array(size).fill(base)
  const passed = new Float64Array(size)
  const inner: number[] = []
  for (let at = 0; at < size; at++) {
    const node = bottomUp[at]
    passed[node] = base / parents[node]
    if (starts[node] < starts[node + 1]) inner.push(node)
  }
  for (let change = Infinity; change >= tolerance;) {
    change = 0
    for (let at = 0; at < inner.length; at++) {
      const node = inner[at]
      let received = 0
      for (let edge = starts[node]; edge < starts[node + 1]; edge++) received += passed[children[edge]]
      const value = base + damping * received
      change += Math.abs(value - values[node])
      values[node] = value
      passed[node] = value / parents[node]
    }
  }
  return values
}

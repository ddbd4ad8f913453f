import fc from 'fast-check'
import type { Graph } from '@core/graph/graph'

export type Edge = [from: number, to: number, weight?: number]

export function graphOf(size: number, edges: Edge[]): Graph {
  const rows = Array.from({ length: size }, () => new Map<number, number>())
  for (const [from, to, weight = 0.5] of edges) {
    if (from === to) continue
    rows[from].set(to, weight)
    rows[to].set(from, weight)
  }
  const starts = new Int32Array(size + 1)
  rows.forEach((row, node) => (starts[node + 1] = starts[node] + row.size))
  return {
    size,
    starts,
    neighbours: Int32Array.from(rows.flatMap((row) => [...row.keys()])),
    weights: Float64Array.from(rows.flatMap((row) => [...row.values()])),
  }
}

export const chain = (size: number) =>
  graphOf(
    size,
    Array.from({ length: size - 1 }, (_, node): Edge => [node, node + 1]),
  )

/** From sparse to dense. Few weights, so that paths often tie. */
export const anyGraph = (maxSize: number) =>
  fc.integer({ min: 1, max: maxSize }).chain((size) => {
    const node = fc.nat(size - 1)
    const edge = fc.tuple(node, node, fc.constantFrom(0.1, 0.2, 0.3, 0.6, 0.9))
    return fc.array(edge, { maxLength: size * 6, size: 'max' }).map((edges) => graphOf(size, edges))
  })

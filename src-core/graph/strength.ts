import type { Graph } from './graph'

/** The summed weight of each node's edges, from which weighted closeness follows. */
export function strength({ size, starts, weights }: Graph): Float64Array {
  const sums = new Float64Array(size)
  for (let node = 0; node < size; node++) {
    for (let edge = starts[node]; edge < starts[node + 1]; edge++) sums[node] += weights[edge]
  }
  return sums
}

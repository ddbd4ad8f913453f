import type { Descent } from './rooted-graph'

/**
 * The mean of the distinct floors at which a path from the root reaches each node; the root is on floor 1.
 * Each node keeps its floors as bits, from its highest floor to its lowest only, so depth costs no memory.
 */
export function floorRank({ size, starts, children, bottomUp }: Descent): Float64Array {
  const highest = new Int32Array(size).fill(size)
  const lowest = new Int32Array(size)
  highest[0] = lowest[0] = 1
  for (let at = size - 1; at >= 0; at--) {
    const node = bottomUp[at]
    for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
      const child = children[edge]
      highest[child] = Math.min(highest[child], highest[node] + 1)
      lowest[child] = Math.max(lowest[child], lowest[node] + 1)
    }
  }

  // Word `w` of a node holds floors 32w to 32w + 31, and lies at `offsets[node] + w`.
  const offsets = new Int32Array(size)
  let length = 0
  for (let node = 0; node < size; node++) {
    offsets[node] = length - (highest[node] >> 5)
    length = offsets[node] + (lowest[node] >> 5) + 1
  }
  const floors = new Int32Array(length)
  floors[0] = 1 << 1

  const means = new Float64Array(size)
  for (let at = size - 1; at >= 0; at--) {
    const node = bottomUp[at]
    let sum = 0
    let count = 0
    for (let word = highest[node] >> 5; word <= lowest[node] >> 5; word++) {
      const bits = floors[offsets[node] + word]
      for (let rest = bits; rest !== 0; rest &= rest - 1, count++) {
        sum += word * 32 + 31 - Math.clz32(rest & -rest)
      }
      for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
        const target = offsets[children[edge]] + word
        if (bits << 1 !== 0) floors[target] |= bits << 1
        if (bits < 0) floors[target + 1] |= 1
      }
    }
    means[node] = sum / count
  }
  return means
}

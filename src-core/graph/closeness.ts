import type { Graph } from './graph'

/** Four 32-bit words a node, one bit a source. */
const sourcesAtOnce = 128

/**
 * The sum of each node's hops to all others, in a connected graph: the divisor of closeness. It searches from
 * many sources at once, each a bit, so that one pass over an edge serves them all.
 */
export function farness({ size, starts, neighbours }: Graph): Float64Array {
  const sums = new Float64Array(size)
  const seen = new Int32Array(size * 4)
  const arriving = new Int32Array(size * 4)
  /** How many of the present sources have yet to reach each node. */
  const missing = new Int32Array(size)
  const frontier = new Int32Array(size)
  const touched = new Int32Array(size)
  const isTouched = new Uint8Array(size)

  /** From a small frontier: hands its bits to its neighbours. */
  function spread(frontierSize: number): number {
    let count = 0
    for (let at = 0; at < frontierSize; at++) {
      const node = frontier[at]
      const a = seen[node * 4]
      const b = seen[node * 4 + 1]
      const c = seen[node * 4 + 2]
      const d = seen[node * 4 + 3]
      for (let edge = starts[node], last = starts[node + 1]; edge < last; edge++) {
        const other = neighbours[edge]
        arriving[other * 4] |= a
        arriving[other * 4 + 1] |= b
        arriving[other * 4 + 2] |= c
        arriving[other * 4 + 3] |= d
        if (isTouched[other] === 0) touched[count++] = other
        isTouched[other] = 1
      }
    }
    return count
  }

  /** Towards a large frontier: each node that still lacks a source asks its neighbours, until it has all. */
  function collect(): number {
    let count = 0
    for (let node = 0; node < size; node++) {
      if (missing[node] === 0) continue
      let a = seen[node * 4]
      let b = seen[node * 4 + 1]
      let c = seen[node * 4 + 2]
      let d = seen[node * 4 + 3]
      for (let edge = starts[node], last = starts[node + 1]; edge < last && (a & b & c & d) !== -1; edge++) {
        const word = neighbours[edge] * 4
        a |= seen[word]
        b |= seen[word + 1]
        c |= seen[word + 2]
        d |= seen[word + 3]
      }
      arriving[node * 4] = a
      arriving[node * 4 + 1] = b
      arriving[node * 4 + 2] = c
      arriving[node * 4 + 3] = d
      touched[count++] = node
    }
    return count
  }

  function search(firstSource: number): void {
    let frontierSize = Math.min(sourcesAtOnce, size - firstSource)
    let frontierEdges = starts[firstSource + frontierSize] - starts[firstSource]
    let openEdges = starts[size]
    seen.fill(0)
    arriving.fill(0)
    missing.fill(frontierSize)
    for (let bit = 0; bit < frontierSize; bit++) {
      const source = firstSource + bit
      seen[source * 4 + (bit >> 5)] = 1 << bit
      missing[source]--
      frontier[bit] = source
    }

    for (let hops = 1; frontierSize > 0; hops++) {
      const touchedCount = frontierEdges * 3 < openEdges + size ? spread(frontierSize) : collect()
      frontierSize = frontierEdges = 0
      for (let at = 0; at < touchedCount; at++) {
        const node = touched[at]
        isTouched[node] = 0
        let arrived = 0
        for (let word = node * 4; word < node * 4 + 4; word++) {
          arrived += bitCount(arriving[word] & ~seen[word])
          seen[word] |= arriving[word]
        }
        if (arrived === 0) continue
        // Distances are symmetric, so the sum may be kept at the far end.
        sums[node] += hops * arrived
        frontier[frontierSize++] = node
        const degree = starts[node + 1] - starts[node]
        frontierEdges += degree
        if ((missing[node] -= arrived) === 0) openEdges -= degree
      }
    }
  }

  for (let source = 0; source < size; source += sourcesAtOnce) search(source)
  return sums
}

function bitCount(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

import { normalise } from '../../meaning/vectors'
import { eachDots, highest, meanOf, spread } from './vector-sums'

export const neighbourCount = 10

/** Vector `i` has the places from `i * neighbourCount` on, nearest first. Places left over hold -1. */
export interface Neighbours {
  rows: Int32Array
  cosines: Float32Array
}

/** Beyond this many, comparing all pairs takes seconds. */
const mostCompared = 1500

/** Exact for a short list. A long one is cut into cells, and each vector is compared within its nearest two. */
export function nearestNeighbours(vectors: Float32Array[]): Neighbours {
  const rows = new Int32Array(vectors.length * neighbourCount).fill(-1)
  const cosines = new Float32Array(rows.length)
  const offer = (row: number, other: number, cosine: number): void => {
    const first = row * neighbourCount
    let at = first + neighbourCount - 1
    if (cosine <= cosines[at] || rows.subarray(first, at + 1).includes(other)) return
    for (; at > first && cosines[at - 1] < cosine; at--) {
      rows[at] = rows[at - 1]
      cosines[at] = cosines[at - 1]
    }
    rows[at] = other
    cosines[at] = cosine
  }
  for (const cell of cellsOf(vectors)) {
    const members = cell.map((row) => vectors[row])
    eachDots(members, members, (a, products) => {
      for (let b = 0; b < products.length; b++) if (b !== a) offer(cell[a], cell[b], products[b])
    })
  }
  return { rows, cosines }
}

function cellsOf(vectors: Float32Array[]): number[][] {
  if (vectors.length <= mostCompared) return [vectors.map((_, row) => row)]
  const around = (centres: Float32Array[], members: Float32Array[], each: number): number[][] => {
    const cells = centres.map((): number[] => [])
    eachDots(members, centres, (row, cosines) => {
      for (const cell of highest(cosines, each)) cells[cell].push(row)
    })
    return cells.filter((cell) => cell.length > 0)
  }
  const count = Math.ceil(Math.sqrt(vectors.length))
  const sample = spread(vectors, count * 15)
  const centres = around(spread(vectors, count), sample, 1).map((cell) =>
    normalise(meanOf(cell.map((row) => sample[row]))),
  )
  return around(centres, vectors, 2)
}

import { shareOfMax } from '../numbers'
import { Accumulator } from '../sparse/accumulator'
import { byRow, columnLengths, columnSums, transpose, vectorAt, type Table } from '../sparse/table'
import { dot } from '../sparse/vector'

/** A sparse unit vector for each term, by which to tell how alike they are. */
export interface VectorSpace {
  vectors: Table
  dimensions: number
  /** By term, its mean cosine with the others, as a share of the largest. */
  centrality: Float32Array
  nearest: Table
}

/** The search for neighbours uses so many of a vector's dimensions, and none that more terms than this have. */
const [queryLength, longestColumn] = [32, 200]

/** Takes the table over. With `byRarity`, a dimension counts by how few of the vectors have it. */
export function vectorSpace(vectors: Table, dimensions: number, byRarity = true): VectorSpace {
  const { starts, ends, ids, weights } = vectors
  const size = ends.length
  const users = columnLengths(vectors, dimensions)
  const rarity = new Float32Array(size + 1).map((_, count) => Math.log((size + 2) / (count + 0.5)))
  // The dimensions in use are numbered afresh, so that a dense vector fits the processor's cache.
  const numbers = new Int32Array(dimensions).fill(-1)
  let width = 0
  for (let term = 0; term < size; term++) {
    let squares = 0
    for (let at = starts[term]; at < ends[term]; at++) {
      squares += (weights[at] *= byRarity ? rarity[users[ids[at]]] : 1) ** 2
      if (numbers[ids[at]] < 0) numbers[ids[at]] = width++
      ids[at] = numbers[ids[at]]
    }
    for (let at = starts[term]; at < ends[term]; at++) weights[at] /= Math.sqrt(squares)
  }

  const totals = columnSums(vectors, width)
  const centrality = byRow(vectors, (own) => Math.sqrt(Math.max(0, dot(own, totals) - 1.0001)))
  const columns = transpose(vectors, width)
  const [query, sums] = [new Accumulator(width), new Accumulator(size)]
  const nearest = sums.tabulate(size, 12, (term) => {
    query.addAll(vectorAt(vectors, term))
    sums.addProduct(query.take(queryLength), columns, longestColumn)
    sums.drop(term)
  })
  return { vectors, dimensions: width, centrality: shareOfMax(centrality), nearest }
}

/** Compares other terms with the one in focus. */
export class SpaceReader {
  private readonly focused: Accumulator

  constructor(private readonly space: VectorSpace) {
    this.focused = new Accumulator(space.dimensions)
  }

  focus(term: number): void {
    this.focused.clear()
    this.focused.addAll(vectorAt(this.space.vectors, term))
  }

  /** The square root of the cosine, since most are small. */
  likeness(other: number): number {
    return Math.sqrt(dot(vectorAt(this.space.vectors, other), this.focused.values))
  }

  /** The length of the part of the other's vector that lies in dimensions that the focused term has. */
  inclusion(other: number): number {
    const { starts, ends, ids, weights } = this.space.vectors
    const { values } = this.focused
    let squares = 0
    for (let at = starts[other]; at < ends[other]; at++) if (values[ids[at]] > 0) squares += weights[at] ** 2
    return Math.sqrt(squares)
  }
}

import { Accumulator, addProduct, transpose, type Vector } from '../vectors'
import { shareOfMax, type Family } from './family'

const queryLength = 32
const longestColumn = 200

function usersOf(vectors: Vector[], dimensions: number): Int32Array {
  const users = new Int32Array(dimensions)
  for (const { ids } of vectors) for (let at = 0; at < ids.length; at++) users[ids[at]]++
  return users
}

/** Scales each dimension by how few of the vectors have it. */
export function weighByRarity(vectors: Vector[], dimensions: number): Vector[] {
  const users = usersOf(vectors, dimensions)
  const { length } = vectors
  const rarity = new Float32Array(length + 1).map((_, count) => Math.log((length + 2) / (count + 0.5)))
  for (const { ids, weights } of vectors) {
    for (let at = 0; at < ids.length; at++) weights[at] *= rarity[users[ids[at]]]
  }
  return vectors
}

/**
 * Scales the vectors to length 1, drops the dimensions that only one of them has, and numbers the rest afresh,
 * so that a dense vector fits the processor's cache. It uses up the given vectors.
 */
function compact(given: Vector[], dimensions: number): { vectors: Vector[]; width: number } {
  const users = usersOf(given, dimensions)
  const numbers = new Int32Array(dimensions).fill(-1)
  let width = 0
  const vectors = given.map(({ ids, weights }) => {
    let squares = 0
    for (let at = 0; at < ids.length; at++) squares += weights[at] * weights[at]
    const scale = 1 / Math.sqrt(squares)
    let length = 0
    for (let at = 0; at < ids.length; at++) {
      if (users[ids[at]] < 2) continue
      if (numbers[ids[at]] < 0) numbers[ids[at]] = width++
      ids[length] = numbers[ids[at]]
      weights[length++] = weights[at] * scale
    }
    return { ids: ids.subarray(0, length), weights: weights.subarray(0, length) }
  })
  return { vectors, width }
}

/** Likeness by one description of the terms. */
export function space(family: string, name: string, given: Vector[], givenDimensions: number): Family {
  const { vectors, width: dimensions } = compact(given, givenDimensions)
  const dense = new Float32Array(dimensions)
  for (const { ids, weights } of vectors)
    for (let at = 0; at < ids.length; at++) dense[ids[at]] += weights[at]
  const centrality = vectors.map(({ ids, weights }) => {
    let sum = 0
    for (let at = 0; at < ids.length; at++) sum += weights[at] * (dense[ids[at]] - weights[at])
    return Math.sqrt(Math.max(0, sum) / vectors.length)
  })

  const columns = transpose(vectors, dimensions)
  const query = new Accumulator(dimensions)
  const sums = new Accumulator(vectors.length)
  const nearest = vectors.map((vector, term) => {
    query.addAll(vector)
    addProduct(sums, query.take(queryLength), columns, longestColumn)
    return sums.take(12, term)
  })

  const signals = ['', 'ChildInParent', 'ParentInChild'].map((suffix) => name + suffix)
  const table = new OverlapTable(vectors, dimensions)
  return {
    name: family,
    traits: { [`${name}Centrality`]: shareOfMax(centrality) },
    neighbours: [nearest],
    focus: (child) => table.focus(child),
    write(_, parent, row) {
      const found = table.overlap(parent)
      row.contest(signals[0], Math.sqrt(found[0]))
      row.put(signals[1], Math.sqrt(found[1]))
      row.put(signals[2], Math.sqrt(found[2]))
    },
  }
}

const weightBits = 11
const unit = (1 << weightBits) - 1

/** Unit vectors with each cell's dimension and weight in one integer: comparing them is bound by memory. */
class OverlapTable {
  private readonly starts: Int32Array
  private readonly cells: Int32Array
  private readonly dense: Int16Array
  private readonly found = new Float64Array(3)
  private focused = 0

  constructor(vectors: Vector[], dimensions: number) {
    this.starts = new Int32Array(vectors.length + 1)
    vectors.forEach(({ ids }, term) => (this.starts[term + 1] = this.starts[term] + ids.length))
    const cells = (this.cells = new Int32Array(this.starts[vectors.length]))
    vectors.forEach(({ ids, weights }, term) => {
      for (let at = 0, to = this.starts[term]; at < ids.length; at++)
        cells[to++] = (ids[at] << weightBits) | (weights[at] * unit + 0.5)
    })
    this.dense = new Int16Array(dimensions)
  }

  focus(term: number): void {
    const { starts, cells, dense, focused } = this
    for (let at = starts[focused]; at < starts[focused + 1]; at++) dense[cells[at] >> weightBits] = 0
    for (let at = starts[term]; at < starts[term + 1]; at++) dense[cells[at] >> weightBits] = cells[at] & unit
    this.focused = term
  }

  /** The cosine with the term in focus, and how much of each vector lies in dimensions that the other has. */
  overlap(term: number): Float64Array {
    const { cells, dense, found } = this
    let cosine = 0
    let ofFocused = 0
    let ofOther = 0
    for (let at = this.starts[term], end = this.starts[term + 1]; at < end; at++) {
      const own = dense[cells[at] >> weightBits]
      const weight = cells[at] & unit
      cosine = (cosine + Math.imul(own, weight)) | 0
      ofFocused = (ofFocused + Math.imul(own, own)) | 0
      ofOther = (ofOther + (Math.imul(weight, weight) & ((0 - own) >> 31))) | 0
    }
    found[0] = cosine / (unit * unit)
    found[1] = ofFocused / (unit * unit)
    found[2] = ofOther / (unit * unit)
    return found
  }
}

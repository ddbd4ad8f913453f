import { Accumulator, addProduct, emptyVector, transpose, type Vector } from '../vectors'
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
  dense.fill(0)

  const columns = transpose(vectors, dimensions)
  const query = new Accumulator(dimensions)
  const sums = new Accumulator(vectors.length)
  const nearest = vectors.map((vector, term) => {
    query.addAll(vector)
    addProduct(sums, query.take(queryLength), columns, longestColumn)
    return sums.take(12, term)
  })

  const signals = ['', 'ChildInParent', 'ParentInChild'].map((suffix) => name + suffix)
  const found = new Float64Array(3)
  let focused = emptyVector
  return {
    name: family,
    traits: { [`${name}Centrality`]: shareOfMax(centrality) },
    neighbours: [nearest],
    focus(child) {
      for (let at = 0; at < focused.ids.length; at++) dense[focused.ids[at]] = 0
      focused = vectors[child]
      for (let at = 0; at < focused.ids.length; at++) dense[focused.ids[at]] = focused.weights[at]
    },
    write(_, parent, row) {
      overlap(dense, vectors[parent], found)
      row.contest(signals[0], Math.sqrt(found[0]))
      row.put(signals[1], Math.sqrt(found[1]))
      row.put(signals[2], Math.sqrt(found[2]))
    },
  }
}

/** The cosine, and how much of each vector lies in dimensions that the other has. A branch would cost more than the sums. */
function overlap(dense: Float32Array, { ids, weights }: Vector, found: Float64Array): void {
  let cosine = 0
  let ofDense = 0
  let ofSparse = 0
  for (let at = 0, { length } = ids; at < length; at++) {
    const own = dense[ids[at]]
    const weight = weights[at]
    cosine += own * weight
    ofDense += own * own
    ofSparse += weight * weight * +(own > 0)
  }
  found[0] = cosine
  found[1] = ofDense
  found[2] = ofSparse
}

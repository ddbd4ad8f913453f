import { Accumulator, addProduct, emptyVector, transpose, type Vector } from '../vectors'
import { shareOfMax, type Family } from './family'

const queryLength = 32
const longestColumn = 200

/** Scales each dimension by how few of the vectors have it. */
export function weighByRarity(vectors: Vector[], dimensions: number): Vector[] {
  const users = new Float32Array(dimensions)
  for (const { ids } of vectors) for (let at = 0; at < ids.length; at++) users[ids[at]]++
  const rarity = users.map((count) => (count > 0 ? Math.log((vectors.length + 2) / (count + 0.5)) : 0))
  for (const { ids, weights } of vectors)
    for (let at = 0; at < ids.length; at++) weights[at] *= rarity[ids[at]]
  return vectors
}

/** Likeness by one description of the terms. It normalises the vectors in place. */
export function space(family: string, name: string, vectors: Vector[], dimensions: number): Family {
  const dense = new Float32Array(dimensions)
  for (const { ids, weights } of vectors) {
    let squares = 0
    for (let at = 0; at < ids.length; at++) squares += weights[at] * weights[at]
    const scale = 1 / Math.sqrt(squares)
    for (let at = 0; at < ids.length; at++) dense[ids[at]] += weights[at] *= scale
  }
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
      const { ids, weights } = vectors[parent]
      let cosine = 0
      let ofChild = 0
      let ofParent = 0
      for (let at = 0; at < ids.length; at++) {
        const own = dense[ids[at]]
        if (own === 0) continue
        cosine += own * weights[at]
        ofChild += own * own
        ofParent += weights[at] * weights[at]
      }
      row.contest(signals[0], Math.sqrt(cosine))
      row.put(signals[1], Math.sqrt(ofChild))
      row.put(signals[2], Math.sqrt(ofParent))
    },
  }
}

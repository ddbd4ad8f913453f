import { shareOfMax } from '../numbers'
import { Accumulator } from '../sparse/accumulator'
import {
  append,
  byRow,
  columnLengths,
  columnSums,
  createTable,
  transpose,
  vectorAt,
  type Table,
} from '../sparse/table'
import type { Findings } from './family'

/** One description of the terms, by which to tell how alike they are. */
export interface Space {
  family: string
  name: string
  vectors: Table
  dimensions: number
  /** Whether the weights already allow for rarity. If not, a dimension counts by how few of the vectors have it. */
  isWeighed?: boolean
}

const queryLength = 32
const longestColumn = 200

/** Each term's nearest neighbours. What it keeps for pairs is the space with its vectors of length 1. */
export function findLikeness(space: Space): Findings<Space> {
  const { family, name } = space
  const { vectors, dimensions } = unitVectors(space)
  const size = vectors.ends.length
  const totals = columnSums(vectors, dimensions)
  const centrality = byRow(vectors, ({ ids, weights, start, end }) => {
    let sum = 0
    for (let at = start; at < end; at++) sum += weights[at] * (totals[ids[at]] - weights[at])
    return Math.sqrt(Math.max(0, sum) / size)
  })

  const columns = transpose(vectors, dimensions)
  const query = new Accumulator(dimensions)
  const sums = new Accumulator(size)
  const nearest = sums.tabulate(size, 12, (term) => {
    query.addAll(vectorAt(vectors, term))
    sums.addProduct(query.take(queryLength), columns, longestColumn)
    sums.drop(term)
  })

  return {
    family,
    traits: { [`${name}Centrality`]: shareOfMax(centrality) },
    neighbours: [nearest],
    pairs: { family, name, vectors, dimensions },
  }
}

/**
 * Scales the vectors to length 1, drops the dimensions that only one of them has, and numbers the rest afresh,
 * so that a dense vector fits the processor's cache.
 */
function unitVectors({
  vectors: given,
  dimensions,
  isWeighed,
}: Space): Pick<Space, 'vectors' | 'dimensions'> {
  const { starts, ends, ids, weights } = given
  const size = ends.length
  const users = columnLengths(given, dimensions)
  const rarity = new Float32Array(size + 1).map((_, count) =>
    isWeighed ? 1 : Math.log((size + 2) / (count + 0.5)),
  )
  const lengths = new Int32Array(size)
  const scales = new Float32Array(size)
  for (let term = 0; term < size; term++) {
    let squares = 0
    for (let at = starts[term]; at < ends[term]; at++) {
      const weight = weights[at] * rarity[users[ids[at]]]
      squares += weight * weight
      if (users[ids[at]] > 1) lengths[term]++
    }
    scales[term] = 1 / Math.sqrt(squares)
  }
  const vectors = createTable(size, lengths)
  const numbers = new Int32Array(dimensions).fill(-1)
  let width = 0
  for (let term = 0; term < size; term++) {
    for (let at = starts[term]; at < ends[term]; at++) {
      const id = ids[at]
      if (users[id] < 2) continue
      if (numbers[id] < 0) numbers[id] = width++
      append(vectors, term, numbers[id], weights[at] * rarity[users[id]] * scales[term])
    }
  }
  return { vectors, dimensions: width }
}

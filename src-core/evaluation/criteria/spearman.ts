import { bisectLeft } from 'd3-array'

const tieTolerance = 1e-9

/** Ranks from 1, smallest value first. Values within a relative 10⁻⁹ share their average rank. */
export function averageRanks(values: Float64Array): Float64Array {
  const sorted = values.slice().sort()
  const tieEnds: number[] = []
  const tieRanks: number[] = []
  for (let first = 0, end = 1; first < sorted.length; first = end++) {
    const reach = sorted[first] + Math.abs(sorted[first]) * tieTolerance
    while (end < sorted.length && sorted[end] <= reach) end++
    tieEnds.push(sorted[end - 1])
    tieRanks.push((first + end + 1) / 2)
  }
  // The sorted copy has done its work. Neighbours are mostly siblings, which tie, so most need no search.
  const ranks = sorted
  for (let at = 0; at < values.length; at++) {
    ranks[at] =
      at > 0 && values[at] === values[at - 1] ? ranks[at - 1] : tieRanks[bisectLeft(tieEnds, values[at])]
  }
  return ranks
}

/** Pearson's correlation of two lists of average ranks. NaN when all ranks of either list tie. */
export function spearman(first: Float64Array, second: Float64Array): number {
  const mean = (first.length + 1) / 2
  let product = 0
  let firstSquares = 0
  let secondSquares = 0
  for (let at = 0; at < first.length; at++) {
    product += (first[at] - mean) * (second[at] - mean)
    firstSquares += (first[at] - mean) ** 2
    secondSquares += (second[at] - mean) ** 2
  }
  return product / Math.sqrt(firstSquares * secondSquares)
}

/** 1 − 6Σd² / (N³ − N). It equals `spearman` without ties, and is inflated by them. */
export function spearmanShortcut(first: Float64Array, second: Float64Array): number {
  let squares = 0
  for (let at = 0; at < first.length; at++) squares += (first[at] - second[at]) ** 2
  return 1 - (6 * squares) / (first.length ** 3 - first.length)
}

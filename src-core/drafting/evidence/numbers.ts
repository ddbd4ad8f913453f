export function sumOf(values: ArrayLike<number>): number {
  let sum = 0
  for (let at = 0; at < values.length; at++) sum += values[at]
  return sum
}

/** Never below zero. */
export function maxOf(values: ArrayLike<number>): number {
  let max = 0
  for (let at = 0; at < values.length; at++) if (values[at] > max) max = values[at]
  return max
}

/** Beyond this length, sorting by insertion is slower than the engine's sort. */
const longestInserted = 64

/** Indexes into `values`, largest value first, and equals in their order. */
export function descending(values: ArrayLike<number>, from = 0, to = values.length): number[] {
  const order: number[] = []
  for (let at = from; at < to; at++) order.push(at)
  if (order.length > longestInserted) return order.sort((a, b) => values[b] - values[a])
  for (let next = 1; next < order.length; next++) {
    const value = values[from + next]
    let at = next
    for (; at > 0 && values[order[at - 1]] < value; at--) order[at] = order[at - 1]
    order[at] = from + next
  }
  return order
}

/** A count on a logarithmic scale that reaches 1 at `full`. */
export function logScale(count: number, full: number): number {
  return count > 0 ? Math.log(1 + count) / Math.log(1 + full) : 0
}

/** An amount on a scale that reaches a half at `half`, and never 1. */
export function saturate(amount: number, half: number): number {
  return amount / (amount + half)
}

export function shareOfMax(values: ArrayLike<number>): Float32Array {
  const max = maxOf(values) || 1
  return Float32Array.from(values, (value) => value / max)
}

/** Z-scores from -3 to 5, on a scale from 0 to 1. */
export function standardScores(values: Float32Array): Float32Array {
  const mean = sumOf(values) / values.length
  const deviation = Math.sqrt(sumOf(values.map((value) => (value - mean) ** 2)) / values.length) + 1e-6
  return values.map((value) => (3 + (value - mean) / deviation) / 8)
}

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds))

/** Turns the first `count` scores into probabilities that sum to 1. */
export function softmax(scores: Float32Array, count = scores.length): void {
  let best = -Infinity
  for (let at = 0; at < count; at++) if (scores[at] > best) best = scores[at]
  let total = 0
  for (let at = 0; at < count; at++) total += scores[at] = Math.exp(scores[at] - best)
  for (let at = 0; at < count; at++) scores[at] /= total
}

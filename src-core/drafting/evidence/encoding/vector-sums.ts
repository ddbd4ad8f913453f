import { addTo, normalise, vectorAt, type Vectors } from '../../../meaning/vectors'
import { sharedArray } from '../../../runtime/shared-memory'

type Add = (vector: Float32Array, scale: number) => void

/** For each row, the sum of what `fill` adds, scaled to length 1. Threads share the result. */
export function sumVectors(
  count: number,
  dimensions: number,
  fill: (add: Add, row: number) => void,
): Vectors {
  const sums = { dimensions, values: sharedArray(Float32Array, count * dimensions) }
  for (let row = 0; row < count; row++) {
    const sum = vectorAt(sums, row)
    fill((vector, scale) => addTo(sum, vector, scale), row)
    normalise(sum)
  }
  return sums
}

/** It takes rows in place, since making views of them would cost as much as the sum. */
export function cosine(
  { values: a, dimensions }: Vectors,
  rowA: number,
  { values: b }: Vectors,
  rowB: number,
): number {
  // Two sums at once keep the processor from waiting on each addition.
  let even = 0
  let odd = 0
  for (
    let at = rowA * dimensions, other = rowB * dimensions, end = at + dimensions;
    at < end;
    at += 2, other += 2
  ) {
    even += a[at] * b[other]
    odd += a[at + 1] * b[other + 1]
  }
  return even + odd
}

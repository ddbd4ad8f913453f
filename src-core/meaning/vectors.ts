/** A unit vector for each text, end to end. */
export interface Vectors {
  dimensions: number
  values: Float32Array
}

/** A view, not a copy. */
export function vectorAt({ dimensions, values }: Vectors, row: number): Float32Array {
  return values.subarray(row * dimensions, (row + 1) * dimensions)
}

/** Of unit vectors, this is their cosine. */
export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at]
  return sum
}

/** In place. A vector of zeros stays so. */
export function normalise(vector: Float32Array): Float32Array {
  const scale = 1 / (Math.sqrt(dot(vector, vector)) || 1)
  for (let at = 0; at < vector.length; at++) vector[at] *= scale
  return vector
}

/** In place: `sum` gains `weight` times `vector`. */
export function addTo(sum: Float32Array, vector: Float32Array, weight = 1): Float32Array {
  for (let at = 0; at < sum.length; at++) sum[at] += weight * vector[at]
  return sum
}

import { DotProducts } from '../evidence/network/dot-products'
import { addTo, dot, normalise, vectorAt, type Vectors } from '../../meaning/vectors'

export function meanOf(vectors: Float32Array[]): Float32Array {
  const mean = new Float32Array(vectors[0].length)
  for (const vector of vectors) addTo(mean, vector, 1 / vectors.length)
  return mean
}

/** The unit vector from `origin` towards `vector`. Seen from a list's mean, what all its terms share drops out. */
export function seenFrom(origin: Float32Array, vector: Float32Array): Float32Array {
  return normalise(addTo(vector.slice(), origin, -1))
}

export function rowsOf(values: Float32Array, dimensions: number): Float32Array[] {
  return Array.from({ length: values.length / dimensions }, (_, row) => vectorAt({ dimensions, values }, row))
}

/** A byte a number. A unit vector's numbers are all small, so they are stretched to fill it. */
const scale = 400

export function toBytes(vectors: Float32Array[]): Int8Array {
  const bytes = new Int8Array(vectors.length * (vectors[0]?.length ?? 0))
  let at = 0
  for (const vector of vectors)
    for (const value of vector) bytes[at++] = Math.max(-127, Math.min(127, Math.round(value * scale)))
  return bytes
}

export function fromBytes(bytes: Int8Array, dimensions: number): Float32Array[] {
  const values = new Float32Array(bytes.length)
  for (let at = 0; at < bytes.length; at++) values[at] = bytes[at] / scale
  return rowsOf(values, dimensions)
}

/** At most `count` of the items, evenly spread. */
export function spread<Item>(items: Item[], count: number): Item[] {
  if (items.length <= count) return items
  return Array.from({ length: count }, (_, at) => items[Math.floor((at * items.length) / count)])
}

/** The places of the `count` highest scores, highest first. */
export function highest(scores: ArrayLike<number>, count: number): number[] {
  const best: number[] = []
  for (let place = 0; place < scores.length; place++) {
    if (best.length === count && scores[place] <= scores[best[count - 1]]) continue
    let at = Math.min(best.length, count - 1)
    for (; at > 0 && scores[best[at - 1]] < scores[place]; at--) best[at] = best[at - 1]
    best[at] = place
  }
  return best
}

/** Visits each vector with its dot products with all the targets, which the next visit overwrites. For many vectors. */
export function eachDots(
  vectors: Float32Array[],
  targets: Float32Array[],
  visit: (row: number, products: Float32Array) => void,
): void {
  if (vectors.length === 0) return
  const dimensions = vectors[0].length
  const packed = (rows: Float32Array[]): Vectors => {
    const values = new Float32Array(rows.length * dimensions)
    rows.forEach((row, at) => values.set(row, at * dimensions))
    return { dimensions, values }
  }
  new DotProducts(packed(targets)).forEach(packed(vectors), [0, vectors.length], visit)
}

/** The dot product with each of the first `count` others. Most of the time goes here, and four at once take half as long. */
export function dotsWith(vector: Float32Array, others: Float32Array[], count = others.length): number[] {
  const products: number[] = []
  while (products.length + 4 <= count) {
    const first = products.length
    const a = others[first]
    const b = others[first + 1]
    const c = others[first + 2]
    const d = others[first + 3]
    let [withA, withB, withC, withD] = [0, 0, 0, 0]
    for (let at = 0; at < vector.length; at++) {
      const value = vector[at]
      withA += value * a[at]
      withB += value * b[at]
      withC += value * c[at]
      withD += value * d[at]
    }
    products.push(withA, withB, withC, withD)
  }
  while (products.length < count) products.push(dot(vector, others[products.length]))
  return products
}

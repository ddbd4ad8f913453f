/** A sparse vector. */
export interface Vector {
  ids: Int32Array
  weights: Float32Array
}

export const emptyVector: Vector = { ids: new Int32Array(0), weights: new Float32Array(0) }

// Vectors are cut from shared slabs: a typed array with a buffer of its own costs ten times as much.
let slab = new ArrayBuffer(0)
let slabUsed = 0

function allocate(length: number): Vector {
  if (length === 0) return emptyVector
  if (slabUsed + 8 * length > slab.byteLength) {
    slab = new ArrayBuffer(Math.max(1 << 18, 8 * length))
    slabUsed = 0
  }
  slabUsed += 8 * length
  return {
    ids: new Int32Array(slab, slabUsed - 8 * length, length),
    weights: new Float32Array(slab, slabUsed - 4 * length, length),
  }
}

/** A dense array of positive numbers that knows which cells it has used, so that it is cheap to empty. */
export class Accumulator {
  readonly values: Float32Array
  readonly ids: Int32Array
  count = 0
  private readonly scratch: Float32Array

  constructor(size: number) {
    this.values = new Float32Array(size)
    this.ids = new Int32Array(size)
    this.scratch = new Float32Array(size)
  }

  add(id: number, weight: number): void {
    if (!(weight > 1e-12)) return
    if (this.values[id] === 0) this.ids[this.count++] = id
    this.values[id] += weight
  }

  /** Keeps the larger. */
  raise(id: number, weight: number): void {
    if (!(weight > this.values[id] + 1e-12)) return
    if (this.values[id] === 0) this.ids[this.count++] = id
    this.values[id] = weight
  }

  addAll({ ids, weights }: Vector, scale = 1): void {
    for (let at = 0; at < ids.length; at++) this.add(ids[at], scale * weights[at])
  }

  raiseAll({ ids, weights }: Vector, scale = 1): void {
    for (let at = 0; at < ids.length; at++) this.raise(ids[at], scale * weights[at])
  }

  clear(): void {
    const { values, ids, count } = this
    for (let at = 0; at < count; at++) values[ids[at]] = 0
    this.count = 0
  }

  /** The heaviest cells, in no order and without the one to `skip`. It leaves the accumulator empty. */
  take(limit = Infinity, skip = -1): Vector {
    const { values, ids, scratch } = this
    if (skip >= 0) values[skip] = 0
    let count = 0
    for (let at = 0; at < this.count; at++) {
      const value = values[ids[at]]
      if (value > 0) {
        scratch[count] = value
        ids[count++] = ids[at]
      } else values[ids[at]] = 0
    }
    const vector = allocate(Math.min(limit, count))
    const least = count > limit ? largest(scratch, count, limit) : 0
    let ties = limit
    if (count > limit) for (let at = 0; at < limit; at++) if (scratch[at] > least) ties--
    for (let at = 0, to = 0; at < count; at++) {
      const value = values[ids[at]]
      values[ids[at]] = 0
      if (value < least || (value === least && ties-- <= 0)) continue
      vector.ids[to] = ids[at]
      vector.weights[to++] = value
    }
    this.count = 0
    return vector
  }
}

/** Hoare's selection: moves the `rank` largest of the first `count` values to the front, and gives their least. */
function largest(values: Float32Array, count: number, rank: number): number {
  for (let low = 0, high = count - 1; low < high;) {
    const pivot = values[rank - 1]
    let left = low
    let right = high
    while (left <= right) {
      while (values[left] > pivot) left++
      while (values[right] < pivot) right--
      if (left > right) break
      const swapped = values[left]
      values[left++] = values[right]
      values[right--] = swapped
    }
    if (right < rank - 1) low = left
    if (left > rank - 1) high = right
  }
  return values[rank - 1]
}

export function weightOf({ ids, weights }: Vector, id: number): number {
  for (let at = 0; at < ids.length; at++) if (ids[at] === id) return weights[at]
  return 0
}

export function sumOf(values: ArrayLike<number>): number {
  let sum = 0
  for (let at = 0; at < values.length; at++) sum += values[at]
  return sum
}

export function maxOf(values: ArrayLike<number>): number {
  let max = 0
  for (let at = 0; at < values.length; at++) if (values[at] > max) max = values[at]
  return max
}

/** Indexes into `values`, largest value first. */
export function descending(values: ArrayLike<number>): number[] {
  const order: number[] = []
  for (let at = 0; at < values.length; at++) order.push(at)
  return order.sort((a, b) => values[b] - values[a])
}

export function heaviestFirst({ ids, weights }: Vector): number[] {
  return descending(weights).map((at) => ids[at])
}

/** The columns of a sparse matrix, all in one pair of arrays: column `i` runs from `starts[i]` up to `starts[i + 1]`. */
export interface Columns extends Vector {
  starts: Int32Array
}

export function transpose(rows: Vector[], width: number): Columns {
  const starts = new Int32Array(width + 2)
  for (const { ids } of rows) for (let at = 0; at < ids.length; at++) starts[ids[at] + 2]++
  for (let id = 2; id < starts.length; id++) starts[id] += starts[id - 1]
  const columns = { starts, ...allocate(starts[width + 1]) }
  rows.forEach(({ ids, weights }, row) => {
    for (let at = 0; at < ids.length; at++) {
      const to = starts[ids[at] + 1]++
      columns.ids[to] = row
      columns.weights[to] = weights[at]
    }
  })
  return columns
}

export function raiseColumn(
  sums: Accumulator,
  { starts, ids, weights }: Columns,
  column: number,
  scale: number,
): void {
  for (let at = starts[column]; at < starts[column + 1]; at++) sums.raise(ids[at], scale * weights[at])
}

/** Adds the product of a vector and a matrix, less the columns longer than `longest`, which tell little and cost much. */
export function addProduct(sums: Accumulator, vector: Vector, columns: Columns, longest = Infinity): void {
  const { starts, ids, weights } = columns
  for (let at = 0; at < vector.ids.length; at++) {
    const end = starts[vector.ids[at] + 1]
    const start = starts[vector.ids[at]]
    if (end - start > longest) continue
    const weight = vector.weights[at]
    for (let cell = start; cell < end; cell++) sums.add(ids[cell], weight * weights[cell])
  }
}

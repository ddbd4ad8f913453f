import type { Vector } from './vector'

/**
 * Sparse vectors as rows. Row `i` has room from `starts[i]` up to `starts[i + 1]`, and is filled up to `ends[i]`.
 * It lies in shared memory, so that threads can fill different rows.
 */
export interface Table {
  starts: Int32Array
  ends: Int32Array
  ids: Int32Array
  weights: Float32Array
}

/** Empty rows, each with room for so many cells. */
export function createTable(rows: number, room: number | ArrayLike<number>): Table {
  const roomOf = (row: number): number => (typeof room === 'number' ? room : room[row])
  let cells = 0
  for (let row = 0; row < rows; row++) cells += roomOf(row)
  const buffer = new SharedArrayBuffer(4 * (2 * rows + 1 + 2 * cells))
  const starts = new Int32Array(buffer, 8 * cells, rows + 1)
  const ends = new Int32Array(buffer, 8 * cells + starts.byteLength)
  for (let row = 0; row < rows; row++) starts[row + 1] = (ends[row] = starts[row]) + roomOf(row)
  return {
    starts,
    ends,
    ids: new Int32Array(buffer, 0, cells),
    weights: new Float32Array(buffer, 4 * cells, cells),
  }
}

export function vectorAt({ starts, ends, ids, weights }: Table, row: number): Vector {
  return { ids, weights, start: starts[row], end: ends[row] }
}

/** The row must have room. */
export function append(table: Table, row: number, id: number, weight: number): void {
  const at = table.ends[row]++
  table.ids[at] = id
  table.weights[at] = weight
}

/** A figure for each row. */
export function byRow(table: Table, measure: (vector: Vector, row: number) => number): Float32Array {
  return new Float32Array(table.ends.length).map((_, row) => measure(vectorAt(table, row), row))
}

export function columnSums({ starts, ends, ids, weights }: Table, width: number): Float32Array {
  const sums = new Float32Array(width)
  for (let row = 0; row < ends.length; row++) {
    for (let at = starts[row], end = ends[row]; at < end; at++) sums[ids[at]] += weights[at]
  }
  return sums
}

export function columnLengths({ starts, ends, ids }: Table, width: number): Int32Array {
  const lengths = new Int32Array(width)
  for (let row = 0; row < ends.length; row++) {
    for (let at = starts[row], end = ends[row]; at < end; at++) lengths[ids[at]]++
  }
  return lengths
}

/** Each row of the result is in ascending order. */
export function transpose(table: Table, width: number): Table {
  const { starts, ends, ids, weights } = table
  const columns = createTable(width, columnLengths(table, width))
  for (let row = 0; row < ends.length; row++) {
    for (let at = starts[row], end = ends[row]; at < end; at++) append(columns, ids[at], row, weights[at])
  }
  return columns
}

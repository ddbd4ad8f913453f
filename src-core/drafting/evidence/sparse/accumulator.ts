import { Selection } from './selection'
import { createTable, type Table } from './table'
import { emptyVector, type Vector } from './vector'

// Vectors are cut from a slab: typed arrays of their own would cost far more than their few cells.
let slab = emptyVector
const slabLength = 1 << 13

/** A dense array of positive numbers that knows which cells it has used, so that it is cheap to empty. */
export class Accumulator {
  readonly values: Float32Array
  readonly ids: Int32Array
  count = 0
  private selection?: Selection

  constructor(size: number) {
    this.values = new Float32Array(size)
    this.ids = new Int32Array(size + 1)
  }

  add(id: number, weight: number): void {
    if (!(weight > 1e-12)) return
    const value = this.values[id]
    // Written either way, since a branch here is mispredicted half the time.
    this.ids[this.count] = id
    this.count += +(value === 0)
    this.values[id] = value + weight
  }

  /** Keeps the larger. */
  raise(id: number, weight: number): void {
    if (!(weight > this.values[id] + 1e-12)) return
    if (this.values[id] === 0) this.ids[this.count++] = id
    this.values[id] = weight
  }

  addAll({ ids, weights, start, end }: Vector, scale = 1): void {
    for (let at = start; at < end; at++) this.add(ids[at], scale * weights[at])
  }

  raiseAll({ ids, weights, start, end }: Vector, scale = 1): void {
    for (let at = start; at < end; at++) this.raise(ids[at], scale * weights[at])
  }

  /** Adds the product of a vector and a table, less the rows longer than `longest`, which tell little and cost much. */
  addProduct(vector: Vector, { starts, ends, ids, weights }: Table, longest = Infinity): void {
    for (let at = vector.start; at < vector.end; at++) {
      const start = starts[vector.ids[at]]
      const end = ends[vector.ids[at]]
      if (end - start > longest) continue
      const weight = vector.weights[at]
      for (let cell = start; cell < end; cell++) this.add(ids[cell], weight * weights[cell])
    }
  }

  clear(): void {
    const { values, ids, count } = this
    for (let at = 0; at < count; at++) values[ids[at]] = 0
    this.count = 0
  }

  /** The heaviest cells, in no order. It leaves the accumulator empty. */
  take(limit = Infinity): Vector {
    const room = Math.min(limit, this.count)
    if (slab.end + room > slab.ids.length) {
      const length = Math.max(slabLength, room)
      slab = { ids: new Int32Array(length), weights: new Float32Array(length), start: 0, end: 0 }
    }
    const { ids, weights, end: start } = slab
    return {
      ids,
      weights,
      start,
      end: room === 0 ? start : (slab.end = this.move(ids, weights, start, room)),
    }
  }

  /** As `take`, into a row, which gets as many cells as it has room for. */
  moveTo({ starts, ends, ids, weights }: Table, row: number): void {
    ends[row] = this.move(ids, weights, starts[row], starts[row + 1] - starts[row])
  }

  /** A table of what `fill` adds for each row. */
  tabulate(rows: number, room: number, fill: (row: number) => void): Table {
    const table = createTable(rows, room)
    for (let row = 0; row < rows; row++) {
      fill(row)
      this.moveTo(table, row)
    }
    return table
  }

  /** Leaves a cell out of what is taken next. Nothing more may be added before that. */
  drop(id: number): void {
    this.values[id] = 0
  }

  private move(toIds: Int32Array, toWeights: Float32Array, to: number, room: number): number {
    const { values, ids, count } = this
    let least = 0
    let ties = 0
    if (count > room) {
      const selection = (this.selection ??= new Selection(values.length))
      for (let at = 0; at < count; at++) selection.values[at] = values[ids[at]]
      least = selection.select(count, room)
      if (least > 0) ties = selection.ties
    }
    for (let at = 0; at < count; at++) {
      const id = ids[at]
      const value = values[id]
      values[id] = 0
      if (value < least || (value === least && ties-- <= 0)) continue
      toIds[to] = id
      toWeights[to++] = value
    }
    this.count = 0
    return to
  }
}

/** Several tables at once, of what `fill` adds for each row to the accumulator of each name. */
export function tabulateAll<Name extends string>(
  names: readonly Name[],
  rows: number,
  width: number,
  room: number,
  fill: (sums: Record<Name, Accumulator>, row: number) => void,
): Record<Name, Table> {
  const each = <Value>(make: () => Value): Record<Name, Value> =>
    Object.fromEntries(names.map((name) => [name, make()])) as Record<Name, Value>
  const [sums, tables] = [each(() => new Accumulator(width)), each(() => createTable(rows, room))]
  for (let row = 0; row < rows; row++) {
    fill(sums, row)
    for (const name of names) sums[name].moveTo(tables[name], row)
  }
  return tables
}

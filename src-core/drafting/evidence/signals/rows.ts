const mostSignals = 512

/** A network's inputs: a row for each candidate, and a byte for each signal. */
export class SignalRows {
  readonly bytes: Uint8Array
  /** Known once the first row has been written. Every row must put the same signals in the same order. */
  readonly names: string[] = []
  count = 0
  /** In bytes. */
  length = 0
  /** Put before the names that follow. */
  family = ''
  private readonly cells: Uint8ClampedArray
  private readonly comparedColumns: number[] = []
  private alikeCount = 0
  private isNaming = true

  constructor(capacity: number) {
    this.cells = new Uint8ClampedArray(capacity * mostSignals)
    this.bytes = new Uint8Array(this.cells.buffer)
  }

  clear(): void {
    this.count = this.length = 0
  }

  /** A value outside 0 to 1 is cut off. */
  put(name: string, value: number): void {
    if (this.isNaming) this.names.push(`${this.family}.${name}`)
    this.cells[this.length++] = value * 255
  }

  /** Puts the value, and beside it its share of the best in any row, which `finish` fills in. */
  putWithBest(name: string, value: number): void {
    if (this.isNaming) this.comparedColumns.push(this.length)
    this.put(name, value)
    this.put(this.isNaming ? `${name}/best` : name, 0)
  }

  /** Puts signals that are the same in every row. `write` is called for the first, which the others copy. */
  putAlike(write: () => void): void {
    const { bytes, length: start } = this
    if (this.count === 0) {
      write()
      this.alikeCount = this.length - start
      return
    }
    const width = this.names.length
    this.length += this.alikeCount
    for (let at = start; at < this.length; at++) bytes[at] = bytes[at - width]
  }

  /** Copies the first cells of a row of a table, one for each of the given full names. */
  copy(names: string[], table: Uint8Array, row: number, width = names.length): void {
    if (this.isNaming) this.names.push(...names)
    const { bytes, length: at } = this
    for (let column = 0; column < names.length; column++) bytes[at + column] = table[row * width + column]
    this.length += names.length
  }

  /** Signals that the row has not put are zero. */
  endRow(): void {
    this.isNaming = false
    const end = ++this.count * this.names.length
    if (this.length < end) this.bytes.fill(0, this.length, end)
    this.length = end
  }

  finish(): void {
    const { cells, length: end } = this
    const width = this.names.length
    for (const column of this.comparedColumns) {
      let best = 1
      for (let at = column; at < end; at += width) if (cells[at] > best) best = cells[at]
      for (let at = column; at < end; at += width) cells[at + 1] = (255 * cells[at]) / best
    }
  }
}

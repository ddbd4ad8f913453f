/** The signals of one child's candidates, a row for each and a byte for each signal. */
export class SignalRows {
  readonly bytes: Uint8Array
  /** Known once the first row has been written. */
  readonly names: string[] = []
  count = 0
  /** Put before the names that follow. */
  family = ''
  private readonly cells: Uint8ClampedArray
  private readonly contested: number[] = []
  length = 0
  private isNaming = true

  constructor(capacity: number) {
    this.cells = new Uint8ClampedArray(capacity * 512)
    this.bytes = new Uint8Array(this.cells.buffer)
  }

  clear(): void {
    this.count = this.length = 0
  }

  put(name: string, value: number): void {
    if (this.isNaming) this.names.push(`${this.family}.${name}`)
    this.cells[this.length++] = value * 255
  }

  /** Puts the value, and beside it its share of the best among the child's candidates. */
  contest(name: string, value: number): void {
    if (this.isNaming) this.contested.push(this.length)
    this.put(name, value)
    this.put(this.isNaming ? `${name}/best` : name, 0)
  }

  /** Copies the first cells of a row of a table, one for each of the given full names. */
  copy(names: string[], table: Uint8Array, row: number, width = names.length): void {
    if (this.isNaming) this.names.push(...names)
    const { bytes, length: at } = this
    for (let column = 0; column < names.length; column++) bytes[at + column] = table[row * width + column]
    this.length += names.length
  }

  skip(signals: number): void {
    this.bytes.fill(0, this.length, (this.length += signals))
  }

  endRow(): void {
    this.isNaming = false
    this.count++
  }

  /** Fills in what depends on all the rows. */
  finish(): void {
    const { cells, length: end } = this
    const width = this.names.length
    for (const column of this.contested) {
      let best = 1
      for (let at = column; at < end; at += width) if (cells[at] > best) best = cells[at]
      for (let at = column; at < end; at += width) cells[at + 1] = (255 * cells[at]) / best
    }
  }
}

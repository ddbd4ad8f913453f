/** Finds where the heaviest of some positive numbers end. */
export class Selection {
  /** The caller fills these. Selecting spoils them. */
  readonly values: Float32Array
  /** After `select`, how many of the chosen are equal to their least. */
  ties = 0
  /** Positive floats are in the order of their bits, and integers can be compared without a branch. */
  private readonly bits: Int32Array
  private readonly spare: Int32Array

  constructor(size: number) {
    this.values = new Float32Array(size + 1)
    this.bits = new Int32Array(this.values.buffer)
    this.spare = new Int32Array(size + 1)
  }

  /** The least of the `wanted` largest among the first `count` values, by Hoare's method. */
  select(count: number, wanted: number): number {
    let { bits: given, spare } = this
    for (;;) {
      const pivot = medianOf(given[0], given[count >> 1], given[count - 1])
      let above = 0
      let below = 0
      for (let at = 0; at < count; at++) {
        const value = given[at]
        given[above] = spare[below] = value
        above += (pivot - value) >>> 31
        below += (value - pivot) >>> 31
      }
      if (wanted <= above) count = above
      else if (wanted > count - below) {
        wanted -= count - below
        count = below
        const emptied = given
        given = spare
        spare = emptied
      } else {
        this.ties = wanted - above
        this.bits[0] = pivot
        return this.values[0]
      }
    }
  }
}

function medianOf(a: number, b: number, c: number): number {
  return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c))
}

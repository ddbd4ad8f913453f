import type { Vectors } from '../../../meaning/vectors'
import { blockColumns } from './block-kernel'
import { Matrices } from './network'

const batch = 64

/** The dot products of many vectors with all of some targets, in SIMD: n² of them are too many for JavaScript. */
export class DotProducts {
  private readonly size: number
  private readonly matrices: Matrices
  /** The targets in groups of `blockColumns`, each transposed, as the kernel wants them. */
  private readonly panels: Float32Array[] = []
  private readonly queries: Float32Array
  private readonly block: Float32Array
  private readonly zeros: Float32Array
  private readonly products: Float32Array

  constructor({ values, dimensions }: Vectors) {
    this.size = values.length / dimensions
    const matrices = (this.matrices = new Matrices((this.size + 4 * batch) * (dimensions + blockColumns)))
    for (let target = 0; target < this.size; target++) {
      const column = target % blockColumns
      if (column === 0) this.panels.push(matrices.allocate(dimensions, blockColumns))
      const panel = this.panels[this.panels.length - 1]
      for (let at = 0; at < dimensions; at++)
        panel[at * blockColumns + column] = values[target * dimensions + at]
    }
    this.queries = matrices.allocate(batch, dimensions)
    this.block = matrices.allocate(batch, blockColumns)
    this.zeros = matrices.allocate(1, blockColumns)
    this.products = new Float32Array(batch * this.panels.length * blockColumns)
  }

  /** Visits the rows from `from` up to `to`, each with its products by target. These are overwritten later. */
  forEach(
    { values, dimensions }: Vectors,
    [from, to]: [number, number],
    visit: (row: number, products: Float32Array) => void,
  ): void {
    const { matrices, panels, block, products } = this
    const queries = { values: this.queries, rowStride: dimensions, stepStride: 1 }
    const width = panels.length * blockColumns
    for (let first = from; first < to; first += batch) {
      const rows = Math.min(batch, to - first)
      this.queries.set(values.subarray(first * dimensions, (first + rows) * dimensions))
      panels.forEach((panel, index) => {
        matrices.multiply(queries, panel, block, [rows, dimensions, blockColumns], this.zeros)
        for (let row = 0, at = 0; row < rows; row++) {
          const start = row * width + index * blockColumns
          for (let column = 0; column < blockColumns; column++) products[start + column] = block[at++]
        }
      })
      for (let row = 0; row < rows; row++)
        visit(first + row, products.subarray(row * width, row * width + this.size))
    }
  }
}

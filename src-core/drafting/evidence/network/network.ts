import { blockColumns, blockRows, createKernel, type Kernel } from './block-kernel'

/** A layer's weights, one row of `outputs` for each input, and then one row of biases. */
export interface Layer {
  inputs: number
  outputs: number
  weights: Float32Array
}

/** The width of the last layer. Outputs that are not needed cost nothing. */
export const outputWidth = blockColumns

/** Matrices in the kernel's memory. Widths of results are multiples of eight; heights are padded here. */
export class Matrices {
  readonly kernel: Kernel
  private used = 0

  constructor(floats: number) {
    this.kernel = createKernel(4 * floats)
  }

  allocate(rows: number, columns: number): Float32Array {
    const matrix = new Float32Array(this.kernel.memory, this.used, padded(rows) * columns)
    this.used += matrix.byteLength
    return matrix
  }

  /** c = max(floor, start + a·b), where a has `rows` × `steps` elements at the given strides. */
  multiply(
    a: { values: Float32Array; rowStride: number; stepStride: number },
    b: Float32Array,
    c: Float32Array,
    [rows, steps, columns]: [number, number, number],
    start: Float32Array,
    floor = -Infinity,
  ): void {
    const { block } = this.kernel
    const [aAt, bAt, cAt, startAt] = [a.values.byteOffset, b.byteOffset, c.byteOffset, start.byteOffset]
    const [rowBytes, stepBytes, width] = [4 * a.rowStride, 4 * a.stepStride, 4 * columns]
    for (let row = 0; row < rows; row += blockRows) {
      for (let at = 0; at < width; at += 4 * blockColumns) {
        const target = cAt + row * width + at
        block(aAt + row * rowBytes, rowBytes, stepBytes, bAt + at, target, width, steps, startAt + at, floor)
      }
    }
  }
}

export function padded(rows: number): number {
  return Math.ceil(rows / blockRows) * blockRows
}

/** In floats: three times what scoring needs, which leaves room for training. Untouched pages cost nothing. */
export function roomFor(layers: Layer[], capacity: number): number {
  return (
    3 *
    layers.reduce((sum, { inputs, outputs }) => sum + (inputs + outputs) * padded(capacity + outputs + 8), 0)
  )
}

/** A perceptron with rectified hidden layers, which scores up to `capacity` rows at once. */
export class Network {
  readonly layers: Layer[]
  /** The input rows, then what each layer gives. */
  readonly activations: Float32Array[]
  private readonly biases: Float32Array[]

  constructor(
    layers: Layer[],
    capacity: number,
    readonly matrices = new Matrices(roomFor(layers, capacity)),
  ) {
    this.layers = layers.map(({ inputs, outputs, weights }) => {
      const copy = this.matrices.allocate(inputs + 1, outputs).subarray(0, weights.length)
      copy.set(weights)
      return { inputs, outputs, weights: copy }
    })
    this.biases = this.layers.map(({ inputs, outputs, weights }) => weights.subarray(inputs * outputs))
    const widths = [layers[0].inputs, ...layers.map(({ outputs }) => outputs)]
    this.activations = widths.map((width) => this.matrices.allocate(capacity, width))
  }

  /** Scores the first rows of `activations[0]`. The result is overwritten by the next call. */
  forward(rows: number): Float32Array {
    const { layers, activations } = this
    layers.forEach(({ inputs, outputs, weights }, depth) => {
      this.matrices.multiply(
        { values: activations[depth], rowStride: inputs, stepStride: 1 },
        weights,
        activations[depth + 1],
        [rows, inputs, outputs],
        this.biases[depth],
        depth < layers.length - 1 ? 0 : -Infinity,
      )
    })
    return activations[layers.length]
  }
}

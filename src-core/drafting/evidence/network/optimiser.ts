import { Network, padded, type Layer } from './network'

const [momentum, smoothing] = [0.9, 0.99]

/** Back-propagation and AdamW (Loshchilov and Hutter) for a network. */
export class Optimiser {
  readonly network: Network
  /** By layer, the loss's gradient at its outputs. The caller fills the last. */
  readonly errors: Float32Array[]
  private readonly states: Record<'gradient' | 'transposed' | 'mean' | 'variance', Float32Array>[]
  private readonly zeros: Float32Array
  private steps = 0

  constructor(widths: number[], capacity: number, random: () => number) {
    const layers = widths.slice(1).map((outputs, depth): Layer => {
      const inputs = widths[depth]
      const spread = Math.sqrt((depth === 0 ? 1.5 : 3) / inputs)
      const weights = new Float32Array((inputs + 1) * outputs)
      for (let at = 0; at < inputs * outputs; at++) weights[at] = (2 * random() - 1) * spread
      return { inputs, outputs, weights }
    })
    this.network = new Network(layers, capacity)
    const { matrices } = this.network
    this.errors = layers.map(({ outputs }) => matrices.allocate(capacity, outputs))
    this.states = layers.map(({ inputs, outputs, weights }) => ({
      gradient: matrices.allocate(padded(inputs) + 1, outputs),
      transposed: matrices.allocate(outputs, inputs),
      mean: new Float32Array(weights.length),
      variance: new Float32Array(weights.length),
    }))
    this.zeros = matrices.allocate(1, Math.max(...widths))
  }

  /** One step down the gradient of the rows last scored. */
  step(rows: number, rate: number, decay: number): void {
    const { matrices, layers, activations } = this.network
    this.steps++
    for (let depth = layers.length - 1; depth >= 0; depth--) {
      const { inputs, outputs, weights } = layers[depth]
      const { gradient, transposed } = this.states[depth]
      const [errors, values] = [this.errors[depth], activations[depth]]
      matrices.multiply(
        { values, rowStride: 1, stepStride: inputs },
        errors,
        gradient,
        [inputs, rows, outputs],
        this.zeros,
      )
      const biases = gradient.subarray(inputs * outputs).fill(0)
      for (let row = 0, at = 0; row < rows; row++)
        for (let unit = 0; unit < outputs; unit++) biases[unit] += errors[at++]
      if (depth > 0) {
        for (let input = 0; input < inputs; input++) {
          for (let unit = 0; unit < outputs; unit++)
            transposed[unit * inputs + input] = weights[input * outputs + unit]
        }
        const earlier = this.errors[depth - 1]
        matrices.multiply(
          { values: errors, rowStride: outputs, stepStride: 1 },
          transposed,
          earlier,
          [rows, outputs, inputs],
          this.zeros,
        )
        for (let at = 0; at < rows * inputs; at++) earlier[at] *= +(values[at] > 0)
      }
      this.update(depth, rate, decay)
    }
  }

  private update(depth: number, rate: number, decay: number): void {
    const { inputs, outputs, weights } = this.network.layers[depth]
    const { gradient, mean, variance } = this.states[depth]
    const step = (rate * Math.sqrt(1 - smoothing ** this.steps)) / (1 - momentum ** this.steps)
    for (let at = 0; at < weights.length; at++) {
      // The tiny terms keep an idle weight's averages out of the denormal range, where arithmetic is slow.
      const average = (mean[at] = momentum * mean[at] + (1 - momentum) * gradient[at] + 1e-20)
      const square = (variance[at] =
        smoothing * variance[at] + (1 - smoothing) * gradient[at] * gradient[at] + 1e-12)
      weights[at] =
        weights[at] * (at < inputs * outputs ? 1 - rate * decay : 1) - (step * average) / Math.sqrt(square)
    }
  }
}

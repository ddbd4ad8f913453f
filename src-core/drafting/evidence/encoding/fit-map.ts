import { randomLcg } from 'd3-random'
import { Matrices, outputWidth } from '../network/network'
import { Optimiser } from '../network/optimiser'
import { softmax } from '../numbers'
import { packLayer, temperature, type LinearMap } from './linear-map'

/** One step's examples. The map is to bring each query nearer to its answer than to the other keys. */
export interface Minibatch {
  keys: Float32Array[]
  queries: {
    vector: Float32Array
    /** Places in `keys`. A query without an answer teaches only its `level`. */
    answer?: number
    ignored?: number
    /** The target of the output that follows the vector. */
    level?: number
  }[]
}

/** The most keys or queries in a batch. */
export const batchSize = 512
const [rate, decay] = [0.0005, 0.1]

/** Contrastive learning (InfoNCE; van den Oord et al., 2018) of a linear map, which starts as half the identity. */
export function fitMap(
  dimensions: number,
  steps: number,
  nextBatch: (random: () => number) => Minibatch,
): LinearMap {
  const random = randomLcg(1)
  const width = dimensions + outputWidth
  const optimiser = new Optimiser([dimensions, width], batchSize, random)
  const {
    network,
    errors: [errors],
  } = optimiser
  const [layer] = network.layers
  layer.weights.fill(0)
  for (let at = 0; at < dimensions; at++) layer.weights[at * width + at] = 0.5

  const matrices = new Matrices(5 * batchSize * (width + batchSize))
  const [mapped, keys, gradient] = [0, 1, 2].map(() => matrices.allocate(batchSize, width))
  const [transposed, scores] = [dimensions, batchSize].map((rows) => matrices.allocate(rows, batchSize))
  const zeros = matrices.allocate(1, Math.max(width, batchSize))
  for (let step = 0; step < steps; step++) {
    const batch = nextBatch(random)
    const [rows, count] = [batch.queries.length, batch.keys.length]
    batch.queries.forEach(({ vector }, row) => network.activations[0].set(vector, row * dimensions))
    batch.keys.forEach((key, row) => {
      keys.set(key, row * width)
      for (let at = 0; at < dimensions; at++) transposed[at * batchSize + row] = key[at] / temperature
    })
    mapped.set(network.forward(rows))
    const byRow = (values: Float32Array, rowStride: number): Parameters<Matrices['multiply']>[0] => ({
      values,
      rowStride,
      stepStride: 1,
    })
    matrices.multiply(byRow(mapped, width), transposed, scores, [rows, dimensions, batchSize], zeros)
    batch.queries.forEach(({ answer, ignored }, row) => {
      const own = scores.subarray(row * batchSize, row * batchSize + count)
      if (answer === undefined) return void own.fill(0)
      if (ignored !== undefined) own[ignored] = -Infinity
      softmax(own)
      own[answer] -= 1
    })
    matrices.multiply(byRow(scores, batchSize), keys, gradient, [rows, count, width], zeros)
    errors.set(gradient)
    batch.queries.forEach(({ level }, row) => {
      if (level !== undefined) errors[row * width + dimensions] = mapped[row * width + dimensions] - level
    })
    optimiser.step(rows, rate * Math.min((step + 1) / 20, 1 - step / steps), decay)
  }
  return packLayer(layer)
}

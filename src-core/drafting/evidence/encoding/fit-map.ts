import { randomLcg } from 'd3-random'
import { Matrices, outputWidth } from '../network/network'
import { Optimiser } from '../network/optimiser'
import { softmax } from '../numbers'
import { packLayer, type LinearMap } from './linear-map'

/** One step's examples. The map is to bring each query nearer to its answer than to the other keys. */
export interface Lesson {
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

/** The most keys or queries in a lesson. */
export const lessonSize = 512
const [temperature, rate, decay] = [0.07, 0.0005, 0.1]

/** Contrastive learning (InfoNCE; van den Oord et al., 2018) of a linear map, which starts as half the identity. */
export function fitMap(
  dimensions: number,
  steps: number,
  nextLesson: (random: () => number) => Lesson,
): LinearMap {
  const random = randomLcg(1)
  const width = dimensions + outputWidth
  const optimiser = new Optimiser([dimensions, width], lessonSize, random)
  const {
    network,
    errors: [errors],
  } = optimiser
  const [layer] = network.layers
  layer.weights.fill(0)
  for (let at = 0; at < dimensions; at++) layer.weights[at * width + at] = 0.5

  const matrices = new Matrices(5 * lessonSize * (width + lessonSize))
  const [mapped, keys, gradient] = [0, 1, 2].map(() => matrices.allocate(lessonSize, width))
  const [transposed, scores] = [dimensions, lessonSize].map((rows) => matrices.allocate(rows, lessonSize))
  const zeros = matrices.allocate(1, Math.max(width, lessonSize))
  for (let step = 0; step < steps; step++) {
    const lesson = nextLesson(random)
    const [rows, count] = [lesson.queries.length, lesson.keys.length]
    lesson.queries.forEach(({ vector }, row) => network.activations[0].set(vector, row * dimensions))
    lesson.keys.forEach((key, row) => {
      keys.set(key, row * width)
      for (let at = 0; at < dimensions; at++) transposed[at * lessonSize + row] = key[at] / temperature
    })
    mapped.set(network.forward(rows))
    const byRow = (values: Float32Array, rowStride: number): Parameters<Matrices['multiply']>[0] => ({
      values,
      rowStride,
      stepStride: 1,
    })
    matrices.multiply(byRow(mapped, width), transposed, scores, [rows, dimensions, lessonSize], zeros)
    lesson.queries.forEach(({ answer, ignored }, row) => {
      const own = scores.subarray(row * lessonSize, row * lessonSize + count)
      if (answer === undefined) return void own.fill(0)
      if (ignored !== undefined) own[ignored] = -Infinity
      softmax(own)
      own[answer] -= 1
    })
    matrices.multiply(byRow(scores, lessonSize), keys, gradient, [rows, count, width], zeros)
    errors.set(gradient)
    lesson.queries.forEach(({ level }, row) => {
      if (level !== undefined) errors[row * width + dimensions] = mapped[row * width + dimensions] - level
    })
    optimiser.step(rows, rate * Math.min((step + 1) / 20, 1 - step / steps), decay)
  }
  return packLayer(layer)
}

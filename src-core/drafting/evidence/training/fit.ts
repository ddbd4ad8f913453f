import { bisectRight, cumsum } from 'd3-array'
import { randomLcg } from 'd3-random'
import { outputWidth, type Layer } from '../network/network'
import { Optimiser } from '../network/optimiser'
import { logistic, softmax } from '../numbers'

/** One term's candidates, the last of them "no parent". */
export interface Example {
  names: string[]
  signals: Uint8Array
  /** By candidate, a bit for each of the `predictions` that is true of it. */
  truths: Uint8Array
  weight: number
}

export interface FitOptions {
  hidden: number[]
  steps: number
  rate: number
  decay: number
  /**
   * By prediction, the weight of its logistic loss. Those other than the parent are more to learn from, so they curb
   * overfitting too.
   */
  lossWeights: number[]
  /** The weight of a softmax over each term's candidates, which judges them against each other. */
  softmaxWeight: number
  /** The share of the signals that is hidden from each example, so that no few of them are relied on. */
  dropout: number
}

const examplesPerStep = 32
/** Candidates further down the shortlist are drawn at this rate, and weighted up to match. */
const [alwaysDrawn, drawRate] = [10, 0.25]

/** Fits one network to the signals that `isUsed` marks. */
export function fit(examples: Example[], isUsed: boolean[], options: FitOptions, seed: number): Layer[] {
  const { hidden, steps, rate, decay, lossWeights, softmaxWeight, dropout } = options
  const width = isUsed.length
  const random = randomLcg(seed)
  const longest = examples.reduce((most, { truths }) => Math.max(most, truths.length), 0)
  const optimiser = new Optimiser([width, ...hidden, outputWidth], examplesPerStep * longest, random)
  const [inputs, errors] = [optimiser.network.activations[0], optimiser.errors[hidden.length]]
  const { centres, scales } = standardise(examples, isUsed)
  const cuts = cumsum(examples, ({ weight }) => weight)
  const truths = new Uint8Array(examplesPerStep * longest)
  const weights = new Float32Array(truths.length)

  const shares = new Float32Array(longest)
  const masked = new Float32Array(width)

  for (let step = 0; step < steps; step++) {
    const starts = [0]
    let rows = 0
    for (let drawn = 0; drawn < examplesPerStep; drawn++) {
      const example = examples[bisectRight(cuts, random() * cuts[cuts.length - 1])]
      const { signals, truths: own } = example
      for (let column = 0; column < width; column++)
        masked[column] = random() < dropout ? 0 : scales[column] / (1 - dropout)
      for (let at = 0; at < own.length; at++) {
        const isSure =
          own.length < 2.5 * alwaysDrawn || at < alwaysDrawn || at === own.length - 1 || (own[at] & 3) > 0
        if (!isSure && random() >= drawRate) continue
        for (let column = 0, from = at * width, to = rows * width; column < width; column++) {
          inputs[to + column] = (signals[from + column] - centres[column]) * masked[column]
        }
        weights[rows] = isSure ? 1 : 1 / drawRate
        truths[rows++] = own[at]
      }
      starts.push(rows)
    }
    const scores = optimiser.network.forward(rows)
    for (let drawn = 0; drawn < examplesPerStep; drawn++) {
      const [first, count] = [starts[drawn], starts[drawn + 1] - starts[drawn]]
      for (let at = 0; at < count; at++)
        shares[at] = scores[(first + at) * outputWidth] + Math.log(weights[first + at])
      softmax(shares, count)
      // Any of several right parents will do.
      let right = 0
      for (let at = 0; at < count; at++) if (truths[first + at] & 1) right += shares[at] + 1e-20
      for (let at = 0, row = first; at < count; at++, row++) {
        errors[row * outputWidth] = 0
        for (let output = 0; output < lossWeights.length; output++) {
          const error = logistic(scores[row * outputWidth + output]) - ((truths[row] >> output) & 1)
          errors[row * outputWidth + output] = lossWeights[output] * weights[row] * error
        }
        const deserved = ((truths[row] & 1) * (shares[at] + 1e-20)) / right
        if (right > 0) errors[row * outputWidth] += softmaxWeight * (shares[at] - deserved)
      }
    }
    optimiser.step(rows, rate * Math.min((step + 1) / 50, 1 - step / steps), decay)
  }

  // The standardisation moves into the first layer, so that drafting feeds it plain bytes.
  const layers = optimiser.network.layers.map((layer) => ({ ...layer, weights: layer.weights.slice() }))
  const [{ outputs, weights: first }] = layers
  for (let at = 0; at < width * outputs; at++) {
    first[at] *= scales[Math.floor(at / outputs)]
    first[width * outputs + (at % outputs)] -= first[at] * centres[Math.floor(at / outputs)]
  }
  return layers
}

function standardise(
  examples: Example[],
  isUsed: boolean[],
): { centres: Float32Array; scales: Float32Array } {
  const width = isUsed.length
  const [sums, squares] = [new Float64Array(width), new Float64Array(width)]
  let rows = 0
  for (let at = 0; at < examples.length; at += Math.ceil(examples.length / 2000)) {
    const { signals, truths } = examples[at]
    rows += truths.length
    signals.forEach((value, cell) => {
      sums[cell % width] += value
      squares[cell % width] += value * value
    })
  }
  const centres = Float32Array.from(sums, (sum) => sum / rows)
  // A rare signal has a small deviation, which must not blow it up.
  const scales = centres.map((centre, column) =>
    isUsed[column] ? 1 / Math.sqrt(squares[column] / rows - centre ** 2 + 900) : 0,
  )
  return { centres, scales }
}

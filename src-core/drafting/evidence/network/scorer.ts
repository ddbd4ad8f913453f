import type { Ensemble } from '../model'
import type { SignalRows } from '../signals/rows'
import { Matrices, Network, outputWidth, roomFor } from './network'

type Rows = Pick<SignalRows, 'bytes' | 'count' | 'names'>
type Scorer = (rows: Rows) => Float32Array

const mostRows = 64
const scorers = new WeakMap<Ensemble, Scorer>()

/** The mean output of an ensemble: `outputWidth` numbers a row, valid until its next call. */
export function scoreRows(ensemble: Ensemble, rows: Rows): Float32Array {
  if (!scorers.has(ensemble)) {
    if (ensemble.signals.join() !== rows.names.join())
      throw new Error('The signals have changed. Retrain the model: npm run train.')
    scorers.set(ensemble, scorerOf(ensemble))
  }
  return scorers.get(ensemble)!(rows)
}

function scorerOf({ members, signals }: Ensemble): Scorer {
  const matrices = new Matrices(roomFor(members.flat(), mostRows))
  const networks = members.map((layers) => new Network(layers, mostRows, matrices))
  const [inputs] = networks[0].activations
  for (const { activations } of networks) activations[0] = inputs
  const mean = new Float32Array(mostRows * outputWidth)
  return ({ bytes, count }) => {
    inputs.set(bytes.subarray(0, count * signals.length))
    mean.fill(0, 0, count * outputWidth)
    for (const network of networks) {
      const scores = network.forward(count)
      for (let at = 0; at < count * outputWidth; at++) mean[at] += scores[at] / networks.length
    }
    return mean
  }
}

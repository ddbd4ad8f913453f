import { Encoder } from 'cbor-x/index-no-eval'
import type { Layer } from './network/network'

/** One round of ranking: networks whose mean scores a row of signals. */
export interface Pass {
  /** The names of its inputs, so that a model is never run on signals that it was not trained on. */
  signals: string[]
  members: Layer[][]
}

/** Weights for signals, and nothing about particular terms. */
export interface Model {
  /** Judges each pair by itself. */
  first: Pass
  /** Judges a term's candidates in the light of where the other terms went, and gives probabilities. */
  second: Pass
}

export const modelResource = 'evidence-model.cbor'

export const cbor = new Encoder({ useRecords: false })

export async function loadModel(host: { resource(name: string): Promise<Uint8Array> }): Promise<Model> {
  return cbor.decode(await host.resource(modelResource)) as Model
}

export function checkSignals({ signals }: Pass, names: string[]): void {
  if (signals.join() !== names.join())
    throw new Error('The signals have changed. Retrain the model: npm run train.')
}

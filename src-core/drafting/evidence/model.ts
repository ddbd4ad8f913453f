import { Encoder } from 'cbor-x/index-no-eval'
import type { Layer } from './network/network'
import type { HierarchyMaps } from './encoding/linear-map'

/** Networks whose mean output scores a row of signals. */
export interface Ensemble {
  /** The names of its inputs, so that it is never run on signals that it was not trained on. */
  signals: string[]
  members: Layer[][]
}

/** Weights for signals, and nothing about particular terms. */
export interface Model {
  /** A hash of the weights. Evidence records it, since only the model that gathered evidence can rank it. */
  id: string
  /** Judges each pair of terms by itself. */
  first: Ensemble
  /** Judges which term, if any, is the root of the list. */
  root: Ensemble
  /** Judges a term's candidates in the light of the whole draft and the decisions, and gives probabilities. */
  second: Ensemble
  /** By encoder ID. For any other encoder, they are fitted when first needed. */
  maps: Record<string, HierarchyMaps>
}

/**
 * What the two passes predict of a candidate, in the order of their outputs. All are log-odds, but that the first
 * pass's `parent` is a score in a softmax over the term's candidates.
 */
export const predictions = [
  'parent',
  'ancestor',
  'sibling',
  'descendant',
  'root',
  'hasChildren',
  'grandparent',
] as const
export type Prediction = (typeof predictions)[number]

export const modelResource = 'evidence-model.cbor'

export const cbor = new Encoder({ useRecords: false })

export async function loadModel(host: { resource(name: string): Promise<Uint8Array> }): Promise<Model> {
  return cbor.decode(await host.resource(modelResource)) as Model
}

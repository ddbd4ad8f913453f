import type { Quotes } from '../../counts/passages/quotes'
import { InputError } from '../../input-error'
import type { ConceptId } from '../../taxonomy/model'
import { cbor, type Model } from './model'

/** Stands among the candidates for "no term on the list is its parent". */
export const noParent = -1

/** Each term's likeliest parents after the first pass. Term `i` has the rows from `starts[i]` up to `starts[i + 1]`. */
export interface Shortlists {
  starts: Int32Array
  /** By row. Each term's last is `noParent`. */
  parents: Int32Array
  signalNames: string[]
  /** A byte for each row and signal. */
  signals: Uint8Array
  /** The terms likeliest to share a parent with each term, and that chance in 255ths. */
  siblingStarts: Int32Array
  siblings: Int32Array
  siblingChances: Uint8Array
}

/** All that re-ranking and explaining need, so that neither reads the corpus or runs the encoder. */
export interface Evidence extends Shortlists {
  /** The ID of the model that gathered it. Evidence from before models had IDs lacks this and the next two. */
  model?: string
  /** The term that is more likely than not the root before any decision, or -1. */
  root?: number
  /** By row, the chance that the candidate is an ancestor, before any decision. */
  ancestorChances?: Float32Array
  conceptIds: ConceptId[]
  labels: string[]
  documentCounts: Int32Array
  /** By row, the documents that hold both terms. */
  shared: Int32Array
  /** By row, the chance that the candidate is a parent, before any decision. */
  probabilities: Float32Array
  quotes: Quotes
}

const version = 1

export function packEvidence(evidence: Evidence): Uint8Array {
  // The encoder's result is a view of a buffer that it uses again.
  return new Uint8Array(cbor.encode({ version, ...evidence }))
}

export function unpackEvidence(bytes: Uint8Array): Evidence {
  try {
    const { version: found, ...evidence } = cbor.decode(bytes) as Evidence & { version: number }
    if (
      found === version &&
      evidence.signals.length === evidence.parents.length * evidence.signalNames.length
    )
      return evidence
  } catch {
    // Damage gets the same answer as another version.
  }
  throw new InputError('The evidence stored with this draft cannot be read. Redraft to gather it again.')
}

/** Evidence that another model gathered still explains its links, but only a redraft can rank them again. */
export function canRank(evidence: Evidence, model: Pick<Model, 'id'>): evidence is Required<Evidence> {
  return evidence.model === model.id
}

/** The row that holds a pair, or -1. */
export function rowOf({ starts, parents }: Shortlists, child: number, parent: number): number {
  for (let row = starts[child]; row < starts[child + 1]; row++) if (parents[row] === parent) return row
  return -1
}

const columns = new WeakMap<string[], Map<string, number>>()

/** Reads a stored signal by row, from 0 to 1. One that this evidence lacks is 0. */
export function storedSignal({ signals, signalNames }: Shortlists, name: string): (row: number) => number {
  if (!columns.has(signalNames)) columns.set(signalNames, new Map(signalNames.map((each, at) => [each, at])))
  const column = columns.get(signalNames)!.get(name) ?? -1
  return (row) => (column < 0 || row < 0 ? 0 : signals[row * signalNames.length + column] / 255)
}

import { InputError } from '../../input-error'
import type { ConceptId } from '../../taxonomy/model'
import { cbor } from './model'
import type { Quotes } from '../../counts/passages/quotes'

/** Stands among the candidates for "it is a top concept". */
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

/** All that re-ranking and explaining need, so that neither reads the corpus. */
export interface Evidence extends Shortlists {
  conceptIds: ConceptId[]
  labels: string[]
  documentCounts: Int32Array
  /** By row, the documents that hold both terms. */
  shared: Int32Array
  /** By row, the probability before any decision. */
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

/** The row that holds a pair, or -1. */
export function rowOf({ starts, parents }: Shortlists, child: number, parent: number): number {
  for (let row = starts[child]; row < starts[child + 1]; row++) if (parents[row] === parent) return row
  return -1
}

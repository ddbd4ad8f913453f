import { sharedArray } from '../../runtime/shared-memory'
import type { Shortlists } from './evidence'
import { predictions } from './model'
import { outputWidth } from './network/network'
import { descending, logistic, softmax } from './numbers'

const predictionNames = predictions.map((prediction) => `first.${prediction}`)
const forSecondPass = `setting.noParent setting.terms setting.tags setting.inDictionary setting.hasDocuments
  setting.hasEncoder setting.glossed setting.rarerTerms encoder.coherence encoder.centred labels.contained`.split(
  /\s+/,
)
export const forRoot = `siblings.parent.generality encoder.parent.generality composition.parent.anyOfAll
  coOccurrence.parent.relativeDocuments encoder.parent.centrality dictionary.parent.coverage
  siblings.parent.coverage encoder.parent.rootScore encoder.parent.rootShare encoder.parent.headingShare
  topics.parent.fitsAll topics.parent.coverage`.split(/\s+/)
const forReasons =
  `context.passages patterns.stated patterns.reverse labels.head labels.synonymHead labels.ending
  labels.sameName labels.wording dictionary.kindOf dictionary.partOf dictionary.headKindOf dictionary.sameSense
  dictionary.inGloss composition.described composition.lexicalWeakest composition.typical
  encoder.rank encoder.broader topics.above`.split(/\s+/)

/** The signals with which each stored row begins, and which the second pass is shown. */
export const passedOn = [...predictionNames, ...forSecondPass]

export const keptCandidates = 16
const keptSiblings = 20
/** A stored prediction is a log-probability from minus this to 0, or log-odds within half of it either way. */
export const logRange = 16

/** Room for the shortlists of so many terms, in shared memory. */
export function emptyShortlists(size: number): Shortlists {
  const signalNames = [...passedOn, ...forRoot, ...forReasons]
  const [rowsEach, siblingsEach] = [Math.min(size, keptCandidates + 1), Math.min(size - 1, keptSiblings)]
  return {
    starts: new Int32Array(size + 1).map((_, term) => term * rowsEach),
    parents: sharedArray(Int32Array, size * rowsEach),
    signalNames,
    signals: sharedArray(Uint8Array, size * rowsEach * signalNames.length),
    siblingStarts: new Int32Array(size + 1).map((_, term) => term * siblingsEach),
    siblings: sharedArray(Int32Array, size * siblingsEach),
    siblingChances: sharedArray(Uint8Array, size * siblingsEach),
  }
}

/** Keeps the best of the first pass's candidates, child by child in any order. */
export class ShortlistWriter {
  private readonly cells: Uint8ClampedArray
  private readonly columns: number[]

  constructor(
    readonly lists: Shortlists,
    private readonly names: string[],
  ) {
    this.columns = lists.signalNames.slice(predictions.length).map((name) => names.indexOf(name))
    this.cells = new Uint8ClampedArray(lists.signals.buffer)
  }

  add(child: number, candidates: ArrayLike<number>, signals: Uint8Array, scores: Float32Array): void {
    const { lists, cells, columns } = this
    const last = candidates.length - 1
    const probabilities = new Float32Array(last + 1).map((_, at) => scores[at * outputWidth])
    softmax(probabilities)
    const promise: number[] = []
    const siblings: number[] = []
    for (let at = 0; at < last; at++) {
      // An unlikely parent that is a likely ancestor still tells where the child belongs.
      promise.push(probabilities[at] + 0.03 * logistic(scores[at * outputWidth + 1]))
      siblings.push(logistic(scores[at * outputWidth + 2]))
    }
    let row = lists.starts[child]
    for (const at of [...descending(promise).slice(0, keptCandidates), last]) {
      let cell = row * lists.signalNames.length
      cells[cell++] = 255 * (1 + Math.log(probabilities[at]) / logRange)
      for (let output = 1; output < predictions.length; output++)
        cells[cell++] = 255 * (0.5 + scores[at * outputWidth + output] / logRange)
      for (const column of columns) cells[cell++] = signals[at * this.names.length + column]
      lists.parents[row++] = candidates[at]
    }
    let place = lists.siblingStarts[child]
    for (const at of descending(siblings).slice(0, keptSiblings)) {
      lists.siblings[place] = candidates[at]
      lists.siblingChances[place++] = Math.round(255 * siblings[at])
    }
  }
}

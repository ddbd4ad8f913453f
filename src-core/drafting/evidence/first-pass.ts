import { sharedArray } from '../../runtime/shared-memory'
import type { Shortlists } from './evidence'
import { outputWidth } from './network/network'
import { descending } from './numbers'

/** What the networks say of a candidate. The first is a score among the child's candidates; the others are log-odds. */
export const verdicts = [
  'parent',
  'ancestor',
  'sibling',
  'descendant',
  'root',
  'hasChildren',
  'grandparent',
] as const

const settings = ['noParent', 'terms', 'tags', 'inDictionary'].map((name) => `setting.${name}`)
const verdictNames = verdicts.map((verdict) => `first.${verdict}`)

/** What the second pass is shown of the first, with which each stored row begins. More signals teach it nothing. */
export const passedOn = [...verdictNames, ...settings]

/** Stored after the verdicts. Those after the settings serve explanations, and tell how reliable a signal is in a list. */
const keptSignals = [
  ...settings,
  ...`coOccurrence.sentence context.passages patterns.stated patterns.reverse labels.head labels.synonymHead
  labels.ending labels.contained labels.sameName labels.wording dictionary.kindOf dictionary.partOf
  dictionary.headKindOf dictionary.sameSense dictionary.inGloss dictionary.closest composition.described
  composition.lexicalWeakest composition.typical siblings.parent.generality`.split(/\s+/),
]

export const keptCandidates = 16
const keptSiblings = 20
/** A byte holds a log-probability from minus this to 0, or log-odds within half of it either way. */
export const logRange = 16

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds))

/** Turns the first `count` scores into shares that sum to 1. */
export function softmax(scores: Float32Array, count = scores.length): void {
  let best = -Infinity
  for (let at = 0; at < count; at++) if (scores[at] > best) best = scores[at]
  let total = 0
  for (let at = 0; at < count; at++) total += scores[at] = Math.exp(scores[at] - best)
  for (let at = 0; at < count; at++) scores[at] /= total
}

/** Room for the shortlists of so many terms, in shared memory. */
export function emptyShortlists(size: number): Shortlists {
  const signalNames = [...verdictNames, ...keptSignals]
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

/** Keeps what is worth keeping of the first pass, child by child in any order. */
export class ShortlistWriter {
  private readonly cells: Uint8ClampedArray
  private readonly columns: number[]

  constructor(
    readonly lists: Shortlists,
    private readonly names: string[],
  ) {
    this.columns = keptSignals.map((name) => names.indexOf(name))
    this.cells = new Uint8ClampedArray(lists.signals.buffer)
  }

  add(child: number, candidates: ArrayLike<number>, signals: Uint8Array, scores: Float32Array): void {
    const { lists, cells, columns } = this
    const last = candidates.length - 1
    const shares = new Float32Array(last + 1)
    for (let at = 0; at <= last; at++) shares[at] = scores[at * outputWidth]
    softmax(shares)
    const promise: number[] = []
    const siblings: number[] = []
    for (let at = 0; at < last; at++) {
      // An unlikely parent that is a likely ancestor still tells where the child belongs.
      promise.push(shares[at] + 0.03 * logistic(scores[at * outputWidth + 1]))
      siblings.push(logistic(scores[at * outputWidth + 2]))
    }
    let row = lists.starts[child]
    for (const at of [...descending(promise).slice(0, keptCandidates), last]) {
      let cell = row * lists.signalNames.length
      cells[cell++] = 255 * (1 + Math.log(shares[at]) / logRange)
      for (let verdict = 1; verdict < verdicts.length; verdict++) {
        cells[cell++] = 255 * (0.5 + scores[at * outputWidth + verdict] / logRange)
      }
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

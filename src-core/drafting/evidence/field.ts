import { noParent, type Shortlists } from './evidence'
import { logistic, logRange, softmax } from './first-pass'
import { Accumulator, transpose, type Vector } from './vectors'

/** The curator's decisions, by term. Terms added since the draft are numbered after those of the shortlists. */
export interface Settled {
  size: number
  /** By term of the shortlists, the term that it now is: itself, the one that it was merged into, or -1. */
  successors: Int32Array
  /** The parents that teach; `noParent` for a top concept. */
  taught: Map<number, number[]>
  rejected: Map<number, number[]>
}

export function nothingSettled(size: number): Settled {
  return {
    size,
    successors: Int32Array.from({ length: size }, (_, term) => term),
    taught: new Map(),
    rejected: new Map(),
  }
}

/** One term's candidates under the decisions. */
export interface Entry {
  /** The last is `noParent`. */
  parents: number[]
  /** By candidate, its row in the shortlists, or -1 if only the decisions suggest it. */
  rows: number[]
  /** By candidate, its share by the first pass, and then its probability by the second. */
  shares: Float32Array
  /** The first pass's shares, banned candidates too, and its chances that a candidate is above or below. */
  expected: Vector
  ancestors: Vector
  descendants: Vector
}

export const mostSuggested = 3
const shareOfByte = Float32Array.from({ length: 256 }, (_, byte) => Math.exp((byte / 255 - 1) * logRange))
const chanceOfByte = Float32Array.from({ length: 256 }, (_, byte) => logistic((byte / 255 - 0.5) * logRange))

/** The shortlists as the decisions leave them, and the shares that the second pass revises. */
export class Field {
  readonly entries: Entry[]
  readonly siblings: Vector[]

  constructor(
    readonly lists: Shortlists,
    readonly settled: Settled,
  ) {
    const { size, successors, taught, rejected } = settled
    const sources = Array.from({ length: size }, (): number[] => [])
    successors.forEach((now, term) => (now === term ? sources[now].unshift(term) : sources[now]?.push(term)))
    const sums = new Accumulator(size)
    const oneWay = sources.map((own, term) => {
      for (const source of own) {
        for (let at = lists.siblingStarts[source]; at < lists.siblingStarts[source + 1]; at++) {
          const other = successors[lists.siblings[at]]
          if (other >= 0) sums.raise(other, lists.siblingChances[at] / 255)
        }
      }
      return sums.take(Infinity, term)
    })
    const back = transpose(oneWay, size)
    this.siblings = oneWay.map((own, term) => {
      sums.addAll(own, 0.5)
      for (let at = back.starts[term]; at < back.starts[term + 1]; at++)
        sums.add(back.ids[at], 0.5 * back.weights[at])
      return sums.take(24)
    })

    const below = descendantFinder(size, taught)
    this.entries = sources.map(([source], term) => {
      const isBanned = taught.has(term) ? () => false : either(below(term), rejected.get(term))
      return this.entryOf(term, source, isBanned, sums)
    })
  }

  private entryOf(
    term: number,
    source: number | undefined,
    isBanned: (parent: number) => boolean,
    sums: Accumulator,
  ): Entry {
    const { starts, parents: listed, signals, signalNames } = this.lists
    const { successors, taught } = this.settled
    const width = signalNames.length
    const [first, last] = source === undefined ? [0, -1] : [starts[source], starts[source + 1] - 1]
    const verdict = (column: number, values: Float32Array, least: number): Vector => {
      for (let row = first; row < last; row++) {
        const value = values[signals[row * width + column]]
        if (value >= least && successors[listed[row]] >= 0) sums.raise(successors[listed[row]], value)
      }
      return sums.take(Infinity, term)
    }
    const parents: number[] = []
    const rows: number[] = []
    const offer = (parent: number, row: number): void => {
      if (parent < 0 || parent === term || isBanned(parent) || parents.includes(parent)) return
      parents.push(parent)
      rows.push(row)
    }
    for (let row = first; row < last; row++) offer(successors[listed[row]], row)
    if (taught.size > 0 && !taught.has(term)) {
      const { ids, weights } = this.siblings[term]
      ids.forEach((sibling, at) => {
        for (const parent of taught.get(sibling) ?? []) {
          if (parent !== noParent && !parents.includes(parent)) sums.add(parent, weights[at])
        }
      })
      for (const parent of sums.take(mostSuggested).ids) offer(parent, -1)
    }
    parents.push(noParent)
    rows.push(last)
    const shares = new Float32Array(rows.length)
    rows.forEach(
      (row, at) => (shares[at] = row < 0 ? -logRange : (signals[row * width] / 255 - 1) * logRange),
    )
    softmax(shares)
    return {
      parents,
      rows,
      shares,
      expected: verdict(0, shareOfByte, 0.01),
      ancestors: verdict(1, chanceOfByte, 0.02),
      descendants: verdict(3, chanceOfByte, 0.02),
    }
  }
}

function either(found: Set<number>, listed: number[] = []): (term: number) => boolean {
  return (term) => found.has(term) || listed.includes(term)
}

/** Gives a term and all that is below it by the given links. */
export function descendantFinder(
  size: number,
  parents: Map<number, number[]>,
): (term: number) => Set<number> {
  const children = Array.from({ length: size }, (): number[] => [])
  for (const [child, own] of parents) for (const parent of own) children[parent]?.push(child)
  return (term) => {
    const reached = new Set([term])
    for (const member of reached) for (const child of children[member]) reached.add(child)
    return reached
  }
}

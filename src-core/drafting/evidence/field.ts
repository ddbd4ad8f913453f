import { noParent, type Shortlists } from './evidence'
import { keptCandidates, logistic, logRange, softmax, verdicts } from './first-pass'
import { Accumulator } from './sparse/accumulator'
import { transpose, vectorAt, type Table } from './sparse/table'
import { forEachCell } from './sparse/vector'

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
}

export const mostSuggested = 3
const mostSiblings = 24
const shareOfByte = Float32Array.from({ length: 256 }, (_, byte) => Math.exp((byte / 255 - 1) * logRange))
const chanceOfByte = Float32Array.from({ length: 256 }, (_, byte) => logistic((byte / 255 - 0.5) * logRange))

/** The shortlists as the decisions leave them, and the shares that the second pass revises. */
export class Field {
  readonly entries: Entry[]
  /** By term, the terms of the shortlists that it stands for, its own first. */
  private readonly sources: number[][]
  private foundSiblings?: Table

  constructor(
    readonly lists: Shortlists,
    readonly settled: Settled,
  ) {
    const { size, successors, taught, rejected } = settled
    const sources = (this.sources = Array.from({ length: size }, (): number[] => []))
    successors.forEach((now, term) => (now === term ? sources[now].unshift(term) : sources[now]?.push(term)))
    const sums = new Accumulator(size)
    const below = descendantFinder(size, taught)
    this.entries = sources.map(([source], term) => {
      const isBanned = taught.has(term) ? () => false : either(below(term), rejected.get(term))
      return this.entryOf(term, source, isBanned, sums)
    })
  }

  /** By term, the chance that each other term shares a parent with it. */
  get siblings(): Table {
    return (this.foundSiblings ??= this.findSiblings())
  }

  /** By term, what the first pass said of its candidates, banned ones too: a share for `parent`, else a chance. */
  verdictsOn(verdict: (typeof verdicts)[number]): Table {
    const { starts, parents, signals, signalNames } = this.lists
    const { size, successors } = this.settled
    const column = verdicts.indexOf(verdict)
    const [values, least] = verdict === 'parent' ? [shareOfByte, 0.01] : [chanceOfByte, 0.02]
    const sums = new Accumulator(size)
    return sums.tabulate(size, keptCandidates, (term) => {
      const [source] = this.sources[term]
      if (source === undefined) return
      for (let row = starts[source]; row < starts[source + 1] - 1; row++) {
        const value = values[signals[row * signalNames.length + column]]
        if (value >= least && successors[parents[row]] >= 0) sums.raise(successors[parents[row]], value)
      }
      sums.drop(term)
    })
  }

  private findSiblings(): Table {
    const { lists, sources } = this
    const { size, successors } = this.settled
    const sums = new Accumulator(size)
    const oneWay = sums.tabulate(size, mostSiblings, (term) => {
      for (const source of sources[term]) {
        for (let at = lists.siblingStarts[source]; at < lists.siblingStarts[source + 1]; at++) {
          const other = successors[lists.siblings[at]]
          if (other >= 0) sums.raise(other, lists.siblingChances[at] / 255)
        }
      }
      sums.drop(term)
    })
    const back = transpose(oneWay, size)
    return sums.tabulate(size, mostSiblings, (term) => {
      sums.addAll(vectorAt(oneWay, term), 0.5)
      sums.addAll(vectorAt(back, term), 0.5)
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
    const parents: number[] = []
    const rows: number[] = []
    const offer = (parent: number, row: number): void => {
      if (parent < 0 || parent === term || isBanned(parent) || parents.includes(parent)) return
      parents.push(parent)
      rows.push(row)
    }
    for (let row = first; row < last; row++) offer(successors[listed[row]], row)
    if (taught.size > 0 && !taught.has(term)) {
      forEachCell(vectorAt(this.siblings, term), (sibling, chance) => {
        for (const parent of taught.get(sibling) ?? []) {
          if (parent !== noParent && !parents.includes(parent)) sums.add(parent, chance)
        }
      })
      forEachCell(sums.take(mostSuggested), (parent) => offer(parent, -1))
    }
    parents.push(noParent)
    rows.push(last)
    const shares = new Float32Array(rows.length)
    rows.forEach(
      (row, at) => (shares[at] = row < 0 ? -logRange : (signals[row * width] / 255 - 1) * logRange),
    )
    softmax(shares)
    return { parents, rows, shares }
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

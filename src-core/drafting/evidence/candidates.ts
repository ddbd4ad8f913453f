import { noParent, type Shortlists } from './evidence'
import { predictions, type Prediction } from './model'
import { logistic, softmax } from './numbers'
import { keptCandidates, logRange } from './shortlists'
import { Accumulator } from './sparse/accumulator'
import { transpose, vectorAt, type Table } from './sparse/table'
import { forEachCell } from './sparse/vector'
import { descendantFinder, type TermDecisions } from './term-decisions'

/** One term's possible parents. The arrays run parallel. */
export interface TermCandidates {
  /** The last is `noParent`. */
  parents: number[]
  /** The row in the shortlists, or -1 if only the decisions suggest it. */
  rows: number[]
  /** By the first pass, until the second revises them. */
  probabilities: Float32Array
  /** That it is a parent or lies further up. The second pass fills them in. */
  ancestorChances: Float32Array
}

/** How many parents a term may be offered because its likely siblings were put there. */
export const mostSuggested = 3
const mostSiblings = 24
const probabilityOfByte = new Float32Array(256).map((_, byte) => Math.exp((byte / 255 - 1) * logRange))
const chanceOfByte = new Float32Array(256).map((_, byte) => logistic((byte / 255 - 0.5) * logRange))

/** The shortlists as the decisions leave them: without rejected, deleted and circular parents, and with new ones. */
export class Candidates {
  readonly byTerm: TermCandidates[]
  /** By term, the terms of the shortlists that it stands for after merges, its own first. */
  private readonly sources: number[][]
  private foundSiblings?: Table

  constructor(
    readonly lists: Shortlists,
    readonly decisions: TermDecisions,
  ) {
    const { size, successors, confirmed, rejected } = decisions
    const sources = (this.sources = Array.from({ length: size }, (): number[] => []))
    successors.forEach((now, term) => (now === term ? sources[now].unshift(term) : sources[now]?.push(term)))
    const sums = new Accumulator(size)
    const below = descendantFinder(size, confirmed)
    this.byTerm = sources.map((_, term) => {
      const banned = confirmed.has(term) ? new Set([term]) : below(term)
      for (const parent of rejected.get(term) ?? []) banned.add(parent)
      return this.candidatesOf(term, banned, sums)
    })
  }

  /** By term, the chance that each other term shares a parent with it. */
  get siblings(): Table {
    return (this.foundSiblings ??= this.findSiblings())
  }

  /** By term, what the first pass predicted of its shortlist, banned parents included. */
  predicted(prediction: Prediction): Table {
    const { starts, parents, signals, signalNames } = this.lists
    const { size, successors } = this.decisions
    const column = predictions.indexOf(prediction)
    const [values, least] = prediction === 'parent' ? [probabilityOfByte, 0.01] : [chanceOfByte, 0.02]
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
    const { size, successors } = this.decisions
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

  private candidatesOf(term: number, banned: Set<number>, sums: Accumulator): TermCandidates {
    const { starts, parents: listed, signals, signalNames } = this.lists
    const { successors, confirmed, root } = this.decisions
    const [source] = this.sources[term]
    const [first, last] = source === undefined ? [0, -1] : [starts[source], starts[source + 1] - 1]
    const parents: number[] = []
    const rows: number[] = []
    const offer = (parent: number, row: number): void => {
      if (parent < 0 || banned.has(parent) || parents.includes(parent)) return
      parents.push(parent)
      rows.push(row)
    }
    for (let row = first; row < last; row++) offer(successors[listed[row]], row)
    if (confirmed.size > 0 && !confirmed.has(term)) {
      forEachCell(vectorAt(this.siblings, term), (sibling, chance) => {
        for (const parent of confirmed.get(sibling) ?? [])
          if (parent !== noParent && !parents.includes(parent)) sums.add(parent, chance)
      })
      if (root !== undefined && !parents.includes(root)) sums.add(root, mostSiblings)
      forEachCell(sums.take(mostSuggested), (parent) => offer(parent, -1))
    }
    parents.push(noParent)
    rows.push(last)
    const figures = new Float32Array(2 * rows.length)
    const probabilities = figures.subarray(0, rows.length)
    rows.forEach((row, at) => {
      probabilities[at] = row < 0 ? -logRange : (signals[row * signalNames.length] / 255 - 1) * logRange
    })
    softmax(probabilities)
    return { parents, rows, probabilities, ancestorChances: figures.subarray(rows.length) }
  }
}

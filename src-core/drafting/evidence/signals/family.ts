import { Accumulator, maxOf, transpose, weightOf, type Columns, type Vector } from '../vectors'
import type { SignalRows } from './rows'

/** One kind of evidence. All its numbers run from 0 to 1, and none says which terms they are about. */
export interface Family {
  name: string
  /** What it knows of single terms, by term. The model sees the child's and the parent's. */
  traits?: Record<string, ArrayLike<number>>
  /** By term, the parents that it suggests, and how far to trust such a suggestion. */
  leads?: { parents: Vector[]; trust: number }[]
  /** By term, the terms that it finds alike. */
  neighbours?: Vector[][]
  /** Called once for a child, before `write` is called for its candidates. */
  focus(child: number): void
  /** Must put the same signals in the same order for every pair. */
  write(child: number, parent: number, row: SignalRows): void
}

/** A count on a logarithmic scale that reaches 1 at `full`. */
export function logScale(count: number, full: number): number {
  return count > 0 ? Math.log(1 + count) / Math.log(1 + full) : 0
}

/** An amount on a scale that reaches a half at `half`, and never 1. */
export function saturate(amount: number, half: number): number {
  return amount / (amount + half)
}

export function shareOfMax(values: ArrayLike<number>): Float32Array {
  const max = maxOf(values) || 1
  return Float32Array.from(values, (value) => value / max)
}

/** Weighted links from each term up to others, such as "is the head of its label". */
export class Relation {
  /** By term, the summed weight of the links that lead to it. */
  readonly received: Float32Array
  /** By term, the weight of its best link. */
  readonly best: Float32Array
  private readonly indirect: Accumulator
  private children?: Columns

  constructor(readonly parents: Vector[]) {
    this.received = new Float32Array(parents.length)
    for (const { ids, weights } of parents) {
      for (let at = 0; at < ids.length; at++) this.received[ids[at]] += weights[at]
    }
    this.best = Float32Array.from(parents, ({ weights }) => maxOf(weights))
    this.indirect = new Accumulator(parents.length)
  }

  weight(child: number, parent: number): number {
    return weightOf(this.parents[child], parent)
  }

  /** Of the link from the parent to the child. It is looked up at the child's end, which is in the cache. */
  reverseWeight(child: number, parent: number): number {
    const { starts, ids, weights } = (this.children ??= transpose(this.parents, this.parents.length))
    for (let at = starts[child], end = starts[child + 1]; at < end && ids[at] <= parent; at++) {
      if (ids[at] === parent) return weights[at]
    }
    return 0
  }

  /** By term, how strongly the child reaches it through another, which would be the closer parent. Valid until the next call. */
  throughOthers(child: number): Float32Array {
    const { ids, weights } = this.parents[child]
    this.indirect.clear()
    for (let at = 0; at < ids.length; at++) this.indirect.raiseAll(this.parents[ids[at]], weights[at])
    return this.indirect.values
  }
}

import { Accumulator } from '../sparse/accumulator'
import { byRow, columnSums, transpose, vectorAt, type Table } from '../sparse/table'
import { bestWeight, weightOf } from '../sparse/vector'

// A relation is a table of weighted links from each term up to others, such as "is the head of its label".

/** By term, the summed weight of the links that lead to it. */
export function received(links: Table): Float32Array {
  return columnSums(links, links.ends.length)
}

/** By term, the weight of its best link. */
export function strongest(links: Table): Float32Array {
  return byRow(links, bestWeight)
}

export function linkWeight(links: Table, child: number, parent: number): number {
  return weightOf(vectorAt(links, child), parent)
}

/** One child's place in a relation. Each array is by term, and valid until the next `focus`. */
export class RelationReader {
  /** The weight of the child's link to the term. */
  readonly up: Float32Array
  /** The weight of the term's link to the child. */
  readonly down: Float32Array
  /** How strongly the child reaches the term through another, which would be the closer parent. */
  readonly throughOthers: Float32Array
  private readonly sums: Accumulator[]
  private readonly reversed: Table

  constructor(private readonly links: Table) {
    const size = links.ends.length
    this.reversed = transpose(links, size)
    this.sums = [0, 1, 2].map(() => new Accumulator(size))
    ;[this.up, this.down, this.throughOthers] = this.sums.map(({ values }) => values)
  }

  focus(child: number): void {
    const { links } = this
    const [up, down, throughOthers] = this.sums
    for (const sums of this.sums) sums.clear()
    up.addAll(vectorAt(links, child))
    down.addAll(vectorAt(this.reversed, child))
    for (let at = links.starts[child]; at < links.ends[child]; at++) {
      throughOthers.raiseAll(vectorAt(links, links.ids[at]), links.weights[at])
    }
  }
}

import type { Accumulator } from '../sparse/accumulator'
import type { Table } from '../sparse/table'

/** The ways in which a child can account for a word of the parent's name. */
const lexicalWays = [
  'label',
  'synonyms',
  'roots',
  'alike',
  'above',
  'aboveWords',
  'gloss',
  'aboveGloss',
] as const
const lexicalTrust = [1, 0.9, 0.7, 0.9, 0.9, 0.8, 0.7, 0.45]
export const givenWays = [...lexicalWays, 'described', 'sentence', 'passage'] as const
export const ways = [...givenWays, 'typical', 'topical', 'lexical', 'any'] as const
export const way = Object.fromEntries(ways.map((name, at) => [name, at])) as Record<
  (typeof ways)[number],
  number
>
const { described, sentence, passage, typical, topical, lexical, any } = way
const width = ways.length

/** The words of the terms' names that each term can account for. */
export interface Bags {
  /** A table for each of the `givenWays`. */
  bags: Table[]
  /** By word, its share of the passages of all the terms, and of the whole corpus. */
  usual: Float32Array
  commonness: Float32Array
}

/** A row of `ways` for each word that is accounted for. */
export interface WordRows {
  /** By word, where its row begins. Row 0 is empty, and stands for all the other words. */
  rowOf: Int32Array
  cells: Float32Array
}

/** How well the child in focus accounts for each word. Rows are kept close together, so that they fit the cache. */
export class Accounts implements WordRows {
  readonly rowOf: Int32Array
  readonly cells: Float32Array
  /** The words that have rows, in their order. */
  private readonly words: Int32Array
  private count = 0

  constructor(private readonly given: Bags) {
    const room = given.bags.reduce((sum, { starts }) => sum + starts[1], 0)
    this.rowOf = new Int32Array(given.usual.length)
    this.words = new Int32Array(room)
    this.cells = new Float32Array((room + 1) * width)
  }

  focus(child: number): void {
    const { rowOf, cells, words } = this
    const { bags, usual, commonness } = this.given
    for (let at = 0; at < this.count; at++) rowOf[words[at]] = 0
    cells.fill(0, 0, (this.count + 1) * width)
    let count = 0
    for (let way = 0; way < bags.length; way++) {
      const { starts, ends, ids, weights } = bags[way]
      for (let at = starts[child], end = ends[child]; at < end; at++) {
        const word = ids[at]
        const weight = weights[at]
        let row = rowOf[word]
        if (row === 0) {
          words[count++] = word
          row = rowOf[word] = count * width
        }
        cells[row + way] = way > described ? Math.sqrt(weight) : weight
        if (way < described) {
          cells[row + lexical] = Math.max(cells[row + lexical], lexicalTrust[way] * weight)
          continue
        }
        let worth = 0.8 * weight
        if (way === sentence) worth = Math.max(0, weight - 0.3 * usual[word])
        else if (way === passage) {
          cells[row + topical] = Math.sqrt(surplus(weight, commonness[word]))
          worth = 0.7 * (cells[row + typical] = surplus(weight, usual[word]))
        }
        cells[row + any] += (1 - cells[row + any]) * worth
      }
    }
    for (let row = width; row <= count * width; row += width) {
      cells[row + any] += (1 - cells[row + any]) * cells[row + lexical]
    }
    this.count = count
  }

  /** Adds each word, by how well it is accounted for in any way. */
  addWords(sums: Accumulator): void {
    for (let at = 0; at < this.count; at++) sums.add(this.words[at], this.cells[(at + 1) * width + any])
  }

  /** Adds the rows to a table that has one for every word. */
  addRows({ rowOf, cells }: WordRows, scale: number): void {
    for (let at = 0; at < this.count; at++) {
      const row = rowOf[this.words[at]]
      for (let way = 0; way < width; way++) cells[row + way] += scale * this.cells[(at + 1) * width + way]
    }
  }
}

/** How far a share has gone from the usual one toward 1. */
function surplus(share: number, usual: number): number {
  return Math.max(0, share - usual) / (1.001 - usual)
}

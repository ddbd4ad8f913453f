import { leadingNames, type Names } from '../lexicon/names'
import { ways, type WordRows } from './accounts'

/** By term, for each of its leading names: its trust and its length, then each word and its share of the name, the head first. */
export interface WeighedNames {
  starts: Int32Array
  cells: Float32Array
}

/** Rare words count for more. */
export function weighNames({ byTerm, rarity }: Names): WeighedNames {
  const cells: number[] = []
  const starts = new Int32Array(byTerm.length + 1)
  byTerm.forEach((own, term) => {
    own.slice(0, leadingNames).forEach(({ words, head, origin, isAcronym }, index) => {
      if (words.length === 0 || (isAcronym && index > 0)) return
      const total = words.reduce((sum, word) => sum + rarity[word], 0)
      cells.push(origin === 'synonym' ? 0.85 : 1, words.length, words[head], rarity[words[head]] / total)
      words.forEach((word, at) => at !== head && cells.push(word, rarity[word] / total))
    })
    starts[term + 1] = cells.length
  })
  return { starts, cells: Float32Array.from(cells) }
}

/** How well the words that are accounted for cover the best of a term's names. */
export class Cover {
  /** By way, after `measure`: of all the words, of the head, of the others, and of the worst covered. */
  readonly whole = new Float32Array(ways.length)
  readonly head = new Float32Array(ways.length)
  readonly modifiers = new Float32Array(ways.length)
  readonly weakest = new Float32Array(ways.length)
  private readonly sums = new Float32Array(ways.length)
  private readonly least = new Float32Array(ways.length)

  constructor(
    private readonly names: WeighedNames,
    private readonly rows: WordRows,
  ) {}

  /** Only the ways from `firstWay` on are measured. */
  measure(term: number, firstWay = 0): void {
    const { whole, head, modifiers, weakest } = this
    const { starts, cells } = this.names
    for (let way = firstWay; way < ways.length; way++)
      whole[way] = head[way] = modifiers[way] = weakest[way] = 0
    for (let at = starts[term], end = starts[term + 1]; at < end; at += 2 + 2 * (cells[at + 1] | 0)) {
      if (this.sum(at, firstWay)) this.keepBest(at, firstWay)
    }
  }

  private sum(name: number, firstWay: number): boolean {
    const { sums, least } = this
    const { cells } = this.names
    const { rowOf, cells: table } = this.rows
    const length = cells[name + 1] | 0
    let found = 0
    for (let at = name + 2; at < name + 2 + 2 * length; at += 2) {
      const row = rowOf[cells[at] | 0]
      if (row === 0) continue
      const share = cells[at + 1]
      for (let way = firstWay; way < ways.length; way++) {
        const value = table[row + way]
        sums[way] = (found === 0 ? 0 : sums[way]) + value * share
        if (found === 0 || value < least[way]) least[way] = value
      }
      found++
    }
    if (found > 0 && found < length) for (let way = firstWay; way < ways.length; way++) least[way] = 0
    return found > 0
  }

  private keepBest(name: number, firstWay: number): void {
    const { whole, head, modifiers, weakest, sums, least } = this
    const { cells } = this.names
    const { rowOf, cells: table } = this.rows
    const trust = cells[name]
    const headRow = rowOf[cells[name + 2] | 0]
    const headShare = cells[name + 3]
    const hasModifiers = cells[name + 1] > 1
    for (let way = firstWay; way < ways.length; way++) {
      if (sums[way] === 0) continue
      const ofHead = table[headRow + way]
      const ofRest = hasModifiers ? (sums[way] - ofHead * headShare) / (1 - headShare) : ofHead
      if (trust * sums[way] > whole[way]) whole[way] = trust * sums[way]
      if (trust * ofHead > head[way]) head[way] = trust * ofHead
      if (trust * ofRest > modifiers[way]) modifiers[way] = trust * ofRest
      if (trust * least[way] > weakest[way]) weakest[way] = trust * least[way]
    }
  }
}

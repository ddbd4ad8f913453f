import { leadingNames, type Names } from '../lexicon/names'

/**
 * How well a table of weights, a row for each word and a column for each way of accounting for it, covers
 * the best of a term's names. Rare words count for more.
 */
export class Cover {
  /** By way, after `measure`: of all the words, of the head, of the others, and of the worst covered. */
  readonly whole: Float32Array
  readonly head: Float32Array
  readonly modifiers: Float32Array
  readonly weakest: Float32Array
  private readonly sums: Float32Array
  private readonly least: Float32Array
  private readonly starts: Int32Array
  /** For each name its trust and its length, then each word and its share of the name, the head first. */
  private readonly cells: Float32Array

  constructor({ byTerm, rarity }: Names, ways: number) {
    ;[this.whole, this.head, this.modifiers, this.weakest, this.sums, this.least] = Array.from(
      { length: 6 },
      () => new Float32Array(ways),
    )
    const cells: number[] = []
    this.starts = new Int32Array(byTerm.length + 1)
    byTerm.forEach((own, term) => {
      own.slice(0, leadingNames).forEach(({ words, head, origin, isAcronym }, index) => {
        if (words.length === 0 || (isAcronym && index > 0)) return
        const total = words.reduce((sum, word) => sum + rarity[word], 0)
        cells.push(origin === 'synonym' ? 0.85 : 1, words.length)
        for (const word of [words[head], ...words.filter((_, at) => at !== head)])
          cells.push(word, rarity[word] / total)
      })
      this.starts[term + 1] = cells.length
    })
    this.cells = Float32Array.from(cells)
  }

  /** A word that has 0 in `used` has an empty row, which is not read. */
  measure(term: number, table: Float32Array, used: Float32Array): void {
    const { whole, head, modifiers, weakest, cells } = this
    for (let way = 0; way < whole.length; way++) whole[way] = head[way] = modifiers[way] = weakest[way] = 0
    for (
      let at = this.starts[term], end = this.starts[term + 1];
      at < end;
      at += 2 + 2 * (cells[at + 1] | 0)
    ) {
      if (this.sum(at, table, used)) this.keepBest(at, table)
    }
  }

  private sum(name: number, table: Float32Array, used: Float32Array): boolean {
    const { sums, least, cells } = this
    const ways = sums.length
    const length = cells[name + 1] | 0
    let found = 0
    for (let at = name + 2; at < name + 2 + 2 * length; at += 2) {
      const word = cells[at] | 0
      if (used[word] === 0) continue
      const share = cells[at + 1]
      for (let way = 0; way < ways; way++) {
        const value = table[word * ways + way]
        sums[way] = (found === 0 ? 0 : sums[way]) + value * share
        if (found === 0 || value < least[way]) least[way] = value
      }
      found++
    }
    if (found > 0 && found < length) for (let way = 0; way < ways; way++) least[way] = 0
    return found > 0
  }

  private keepBest(name: number, table: Float32Array): void {
    const { whole, head, modifiers, weakest, sums, least, cells } = this
    const trust = cells[name]
    const headRow = (cells[name + 2] | 0) * sums.length
    const headShare = cells[name + 3]
    const hasModifiers = cells[name + 1] > 1
    for (let way = 0; way < sums.length; way++) {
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

import { leadingNames, type Names } from '../lexicon/names'
import { append, createTable, type Table } from '../sparse/table'

/** Where a child may find support for a word of the parent's name. The first four need no documents. */
export const supports = [
  'label', // The word is in its label.
  'synonyms', // It is in any of its names.
  'roots', // It shares a root with a word of those.
  'related', // The dictionary leads to it from the term, or from one of its words.
  'described', // Statements such as "C is a P" describe the term with it.
  'topical', // It is commoner in the term's passages than in the corpus.
  'typical', // It is commoner there than in the other terms' passages.
  'lexical', // The best of the first four.
  'any', // All of them together.
] as const
export type Support = (typeof supports)[number]
export const support = Object.fromEntries(supports.map((name, at) => [name, at])) as Record<Support, number>
const lexicalTrust = [1, 0.9, 0.7, 0.9]
const width = supports.length

export interface SupportData {
  /** By term, the words of the list's names that it supports: a table for each support up to `described`. */
  tables: Table[]
  /** By term, those words in shares of its passages; and by word, the same of all terms, and of the corpus. */
  inPassages: Table
  usual: Float32Array
  commonness: Float32Array
  /** A row for each of a term's leading names, with each word's share of it by rarity, the head first. */
  names: Table
  nameStarts: Int32Array
  nameTrust: Float32Array
}

export function weighNames({
  byTerm,
  rarity,
}: Names): Pick<SupportData, 'names' | 'nameStarts' | 'nameTrust'> {
  const leading = byTerm.map((own) =>
    own
      .slice(0, leadingNames)
      .filter(({ words, isAcronym }, at) => words.length > 0 && (at === 0 || !isAcronym)),
  )
  const nameStarts = new Int32Array(byTerm.length + 1)
  leading.forEach(({ length }, term) => (nameStarts[term + 1] = nameStarts[term] + length))
  const all = leading.flat()
  const names = createTable(
    all.length,
    all.map(({ words }) => words.length),
  )
  all.forEach(({ words, head }, row) => {
    const total = words.reduce((sum, word) => sum + rarity[word], 0)
    for (const word of [words[head], ...words.toSpliced(head, 1)])
      append(names, row, word, rarity[word] / total)
  })
  return {
    names,
    nameStarts,
    nameTrust: Float32Array.from(all, ({ origin }) => (origin === 'synonym' ? 0.85 : 1)),
  }
}

/** How well one child, or several on average, support each word, and so each term's name. */
export class WordSupport {
  /** By support, after `measure`: of all the name's words, of its head, of the others, and of the worst supported. */
  readonly whole = new Float32Array(width)
  readonly head = new Float32Array(width)
  readonly modifiers = new Float32Array(width)
  readonly weakest = new Float32Array(width)
  /** The supported words, and for each a row of `supports` in `cells`, after an empty row for all other words. */
  readonly words: number[] = []
  private readonly rowOf: Int32Array
  private readonly cells: Float32Array

  constructor(private readonly data: SupportData) {
    this.rowOf = new Int32Array(data.usual.length)
    this.cells = new Float32Array((data.usual.length + 1) * width)
  }

  of(word: number, kind: number): number {
    return this.cells[this.rowOf[word] + kind]
  }

  focus(child: number): void {
    const { cells, words } = this
    const { tables, inPassages, usual, commonness } = this.data
    cells.fill(0, 0, (words.length + 1) * width)
    while (words.length > 0) this.rowOf[words.pop()!] = 0
    tables.forEach(({ starts, ends, ids, weights }, kind) => {
      for (let at = starts[child]; at < ends[child]; at++) {
        const row = this.rowFor(ids[at])
        cells[row + kind] = weights[at]
        if (kind !== support.described)
          cells[row + support.lexical] = Math.max(
            cells[row + support.lexical],
            lexicalTrust[kind] * weights[at],
          )
      }
    })
    for (let at = inPassages.starts[child]; at < inPassages.ends[child]; at++) {
      const word = inPassages.ids[at]
      const row = this.rowFor(word)
      cells[row + support.topical] = Math.sqrt(surplus(inPassages.weights[at], commonness[word]))
      cells[row + support.typical] = surplus(inPassages.weights[at], usual[word])
    }
    for (let row = width; row <= words.length * width; row += width) {
      const missedByText =
        (1 - 0.8 * cells[row + support.described]) * (1 - 0.7 * cells[row + support.typical])
      cells[row + support.any] = 1 - missedByText * (1 - cells[row + support.lexical])
    }
  }

  /** Adds another's support, to make a mean. */
  add(other: WordSupport, scale: number): void {
    for (const word of other.words) {
      const row = this.rowFor(word)
      for (let kind = 0; kind < width; kind++) this.cells[row + kind] += scale * other.of(word, kind)
    }
  }

  /** Measures the best of a term's names, for the supports from `firstKind` on. */
  measure(term: number, firstKind = 0): void {
    const { whole, head, modifiers, weakest, cells, rowOf } = this
    const { names, nameStarts, nameTrust } = this.data
    const { starts, ends, ids, weights } = names
    for (let kind = firstKind; kind < width; kind++)
      whole[kind] = head[kind] = modifiers[kind] = weakest[kind] = 0
    for (let name = nameStarts[term]; name < nameStarts[term + 1]; name++) {
      const [first, end, trust] = [starts[name], ends[name], nameTrust[name]]
      for (let kind = firstKind; kind < width; kind++) {
        const ofHead = cells[rowOf[ids[first]] + kind]
        let rest = 0
        let least = ofHead
        for (let at = first + 1; at < end; at++) {
          const value = cells[rowOf[ids[at]] + kind]
          rest += value * weights[at]
          if (value < least) least = value
        }
        if (ofHead + rest === 0) continue
        whole[kind] = Math.max(whole[kind], trust * (ofHead * weights[first] + rest))
        head[kind] = Math.max(head[kind], trust * ofHead)
        modifiers[kind] = Math.max(
          modifiers[kind],
          trust * (end > first + 1 ? rest / (1 - weights[first]) : ofHead),
        )
        weakest[kind] = Math.max(weakest[kind], trust * least)
      }
    }
  }

  private rowFor(word: number): number {
    return (this.rowOf[word] ||= this.words.push(word) * width)
  }
}

/** How far a share has gone from the usual one toward 1. */
function surplus(share: number, usual: number): number {
  return Math.max(0, share - usual) / (1.001 - usual)
}

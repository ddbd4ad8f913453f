import { Accumulator } from '../sparse/accumulator'
import { vectorAt, type Table } from '../sparse/table'
import { isNegated, type Name, type Names } from './names'

/** By term, the words of its label, of all its names, and those that share a root with one of them. */
export type OwnWords = Record<'label' | 'synonyms' | 'roots', Table>

export function ownWords(names: Names): OwnWords {
  const { byTerm, wordCount } = names
  const sums = new Accumulator(wordCount)
  const roots = rootsByWord(names)
  const tabulate = (room: number, add: (word: number, name: Name) => void): Table =>
    sums.tabulate(byTerm.length, room, (term) => {
      for (const name of byTerm[term]) for (const word of name.words) add(word, name)
    })
  return {
    label: tabulate(16, (word, { origin }) => sums.raise(word, +(origin === 'label'))),
    synonyms: tabulate(48, (word) => sums.add(word, (1 - sums.values[word]) * 0.65)),
    roots: tabulate(80, (word, { origin }) =>
      sums.raiseAll(vectorAt(roots, word), origin === 'synonym' ? 0.7 : 1),
    ),
  }
}

/** By word, the other words of the names that stand inside it or begin as it does. */
function rootsByWord({ tokeniser, wordCount }: Names): Table {
  const stems = tokeniser.vocabulary.stems.slice(0, wordCount)
  const byStart = new Map<string, number[]>()
  stems.forEach((stem, word) => {
    if (stem.length >= 4 && !byStart.get(stem.slice(0, 4))?.push(word)) byStart.set(stem.slice(0, 4), [word])
  })
  const sums = new Accumulator(wordCount)
  return sums.tabulate(wordCount, 12, (word) => {
    const stem = stems[word]
    for (let start = 0; start + 4 <= Math.min(stem.length, 40); start++) {
      const others = byStart.get(stem.slice(start, start + 4))
      if (!others) continue
      const trust = isNegated(stem, start) ? 0.4 : 1
      for (let at = 0; at < Math.min(others.length, 100); at++) {
        const other = stems[others[at]]
        let length = 4
        while (length < other.length && other.charCodeAt(length) === stem.charCodeAt(start + length)) length++
        const share = length / other.length
        if (share >= 0.5) sums.raise(others[at], trust * share * Math.min(1, length / 6))
      }
    }
    sums.drop(word)
  })
}

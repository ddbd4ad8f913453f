import { singular } from '../../../counts/passages/word-codes'
import { isNegated, type Name, type Names } from '../lexicon/names'
import { tabulateAll } from '../sparse/accumulator'
import type { Table } from '../sparse/table'

const trustIn = { label: 1, conjunct: 0.9, synonym: 0.7 }
const shortestEnding = 4

/** How another term's name may stand within a term's name. The labels family defines each. */
export const containments = ['head', 'synonymHead', 'ending', 'modifier', 'sameName'] as const
export type Containments = Record<(typeof containments)[number], Table>

export function findContainments(names: Names): Containments {
  const size = names.terms.length
  const { stems } = names.tokeniser.vocabulary
  const wordByStem = new Map(stems.slice(0, names.wordCount).map((stem, word) => [stem, word]))
  return tabulateAll(containments, size, size, 12, (sums, child) => {
    for (const name of names.byTerm[child]) {
      names.find(name.words, (parent, part, from, to) => {
        // The stemmer makes one word of "medical" and "medication".
        const trust = trustIn[name.origin] * trustIn[part.origin] * (isSpelledIn(part, name) ? 1 : 0.7)
        if (to - from === name.words.length) sums.sameName.raise(parent, trust)
        else if (from > name.head || to <= name.head) sums.modifier.raise(parent, trust)
        else sums[name.origin === 'synonym' ? 'synonymHead' : 'head'].raise(parent, trust)
      })
      // "Biochemistry" ends in "chemistry", and "red algae" may be written as one word.
      const stem = stems[name.words[name.head]] ?? ''
      for (let cut = 2; cut <= Math.min(stem.length - shortestEnding, 30); cut++) {
        const word = wordByStem.get(stem.slice(cut))
        if (word === undefined || isNegated(stem, cut)) continue
        const trust = Math.min(1, (stem.length - cut) / 7) * trustIn[name.origin]
        names.find([word], (parent, part) => sums.ending.raise(parent, trust * trustIn[part.origin]))
      }
    }
    for (const kind of containments) sums[kind].drop(child)
  })
}

function isSpelledIn(part: Name, { spellings }: Name): boolean {
  if (part.spellings === spellings) return true
  return part.spellings.every(
    (word) => word.length < 5 || spellings.some((own) => singular(own) === singular(word)),
  )
}

import { isNegated, type Name, type Names } from '../lexicon/names'
import { Accumulator } from '../sparse/accumulator'
import { createTable, type Table } from '../sparse/table'
import { singular } from '../../../counts/passages/word-codes'

const trustIn = { label: 1, conjunct: 0.9, synonym: 0.7 }
const shortestEnding = 4

/** How another term's name may stand within a term's name. `respelled` is any of them with other endings. */
export const containments = [
  'head',
  'synonymHead',
  'ending',
  'start',
  'inside',
  'sameName',
  'respelled',
] as const

/** For each of the `containments`, the terms whose names stand so within each term's. */
export function findContainments(names: Names): Table[] {
  const size = names.terms.length
  const { stems } = names.tokeniser.vocabulary
  const wordByStem = new Map(stems.slice(0, names.wordCount).map((stem, word) => [stem, word]))
  const tables = containments.map(() => createTable(size, 12))
  const sums = containments.map(() => new Accumulator(size))
  const [head, synonymHead, ending, start, inside, sameName, respelled] = sums
  names.byTerm.forEach((own, child) => {
    for (const name of own) {
      names.find(name.words, (parent, part, from, to) => {
        let trust = trustIn[name.origin] * trustIn[part.origin]
        // The stemmer makes one word of "medical" and "medication".
        if (parent !== child && !isSpelledIn(part, name)) respelled.raise(parent, (trust *= 0.7))
        if (to - from === name.words.length) sameName.raise(parent, trust)
        else if (from > name.head || to <= name.head) (from === 0 ? start : inside).raise(parent, trust)
        else (name.origin === 'synonym' ? synonymHead : head).raise(parent, trust)
      })
      // "Biochemistry" ends in "chemistry", and "red algae" may be written as one word.
      const stem = stems[name.words[name.head]] ?? ''
      for (let cut = 2; cut <= Math.min(stem.length - shortestEnding, 30); cut++) {
        const word = wordByStem.get(stem.slice(cut))
        if (word === undefined || isNegated(stem, cut)) continue
        const length = Math.min(1, (stem.length - cut) / 7)
        names.find([word], (parent, part) =>
          ending.raise(parent, length * trustIn[name.origin] * trustIn[part.origin]),
        )
      }
    }
    sums.forEach((each, kind) => {
      each.drop(child)
      each.moveTo(tables[kind], child)
    })
  })
  return tables
}

function isSpelledIn(part: Name, { spellings }: Name): boolean {
  return part.spellings.every(
    (word) => word.length < 5 || spellings.some((own) => singular(own) === singular(word)),
  )
}

import { codeCount, stemCode } from '../../../counts/passages/word-codes'
import { Accumulator } from '../sparse/accumulator'
import { transpose, type Table } from '../sparse/table'
import type { Meanings } from './meanings'
import type { Names } from './names'

/** Endings that the stemmer does not unite, as in "bacterium", "bacteria" and "bacterial". */
const learnedEnding = /(?<=.{5})(al|ic|ar|ous|um|us|a|ae|i|is|on)$/
const learnedEndings = ['al', 'ic', 'um', 'us', 'a', 'i', 'is']

/** By word code of the corpus, the words of the terms' names that it stands for: "tumour" for "neoplasms". */
export function equivalents(names: Names, meanings: Meanings): Table {
  const { stems, stemmer } = names.tokeniser.vocabulary
  const codes = new Accumulator(codeCount)
  const byWord = codes.tabulate(names.wordCount, 12, (word) => {
    codes.raise(stemCode(stems[word]), 1)
    const spelling = names.spellingOf[word]
    if (spelling === undefined) return
    if (learnedEnding.test(spelling)) {
      const root = spelling.replace(learnedEnding, '')
      for (const ending of learnedEndings) codes.raise(stemCode(stemmer(root + ending)), 0.8)
    }
    const senses = meanings.nouns(spelling)
    // The more senses a word has, the less its first is to be trusted.
    const trust = 0.9 / (1 + 0.15 * Math.max(0, senses.length - 1))
    for (const meaning of [senses[0], meanings.nounsOfAdjective(spelling)[0]]) {
      if (!meaning) continue
      const single = meanings.lemmas(meaning).flatMap(({ words }) => (words.length === 1 ? words : []))
      for (const other of [...single, ...meaning.adjectives]) codes.raise(stemCode(stems[other]), trust)
    }
  })
  return transpose(byWord, codeCount)
}

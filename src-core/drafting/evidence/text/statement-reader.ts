import { claimedBy, flagsOf, type Claims, type Sample } from '../../../counts/passages/sample'
import { roles } from '../../../counts/passages/statements'
import { codeCount } from '../../../counts/passages/word-codes'
import { saturate } from '../numbers'
import { Accumulator } from '../sparse/accumulator'
import { vectorAt, type Table } from '../sparse/table'

/** By each of the `roles`, how sure it is that the statement is about the term. */
const roleWeights = [1, 0.5, 0.4, 1, 0.7, 0.25]
/** By each of the `statementKinds`, how often such a statement is true. */
const kindWeights = [1, 0.8, 1, 1, 0.7, 0.3]

/** What the sampled statements say of each term's class, by term. */
export interface StatementCounts {
  /** The summed weight of its statements. */
  totals: Float32Array
  /** The terms that are named as its class. */
  classes: Table
  /** The terms that are named as members beside it. */
  listedWith: Table
  /** The words of the list's names that describe its class. */
  words: Table
}

export function statementReader(
  { termCount, mentionStarts, terms, places, content, contentStarts }: Sample,
  claims: Claims,
  wordsOfCode: Table,
  wordCount: number,
  found: StatementCounts,
): (term: number) => void {
  const [classes, listedWith] = [new Accumulator(termCount), new Accumulator(termCount)]
  const [codes, words] = [new Accumulator(codeCount), new Accumulator(wordCount)]
  return (term) => {
    let total = 0
    for (const piece of claimedBy(claims, term)) {
      const [first, last, header] = [mentionStarts[piece], mentionStarts[piece + 1], contentStarts[piece]]
      let trust = 0
      for (let mention = first; mention < last; mention++)
        if (terms[mention] === term && places[mention] >= 0)
          trust = Math.max(trust, roleWeights[flagsOf(places[mention])] * kindWeights[content[header]])
      total += trust
      for (let mention = first; mention < last; mention++) {
        const role = flagsOf(places[mention])
        const sums = role < roles.className ? listedWith : classes
        if (terms[mention] !== term) sums.add(terms[mention], trust * roleWeights[role])
      }
      // The words up to the class's noun count for more than those after it.
      for (let at = 0; at < content[header + 1]; at++)
        codes.add(content[header + 3 + at], trust * (at < content[header + 2] ? 1 : 0.5))
    }
    for (const code of codes.ids.subarray(0, codes.count)) {
      const amount = codes.values[code]
      const weight = Math.sqrt(saturate(amount, 0.5) * Math.min(1, (2 * amount) / (total + 1)))
      words.raiseAll(vectorAt(wordsOfCode, code), weight)
    }
    codes.clear()
    found.totals[term] = total
    classes.moveTo(found.classes, term)
    listedWith.moveTo(found.listedWith, term)
    words.moveTo(found.words, term)
  }
}

import type { Term } from '../terms/term'
import type { Tokeniser } from './tokeniser'
import { isMark, marks } from './vocabulary'

/** One way in which a term is written. */
export interface Phrase {
  term: number
  stems: number[]
  /** Set for an acronym, which is found only in this letter case, or with a plural "s". */
  spelling?: string
  /** The words that must have a plus sign after them, as in "NAD+". */
  plusAt?: number[]
}

/** Short enough to be an ordinary word too, when in lower case: "ALL", "AIDS", "SIDS", "As". */
const acronym = /^(?:[A-Z]{1,5}s?|[A-Z][a-z])$/
/** Commas inside chemical names have no space after them. */
const inversion = /\s*,\s+/
/** Each mark may be left out by itself; with more than this, they are all there or all left out. */
const separateMarks = 3

export function phrasesOf(terms: Term[], tokeniser: Tokeniser): Phrase[] {
  const caseTells = !isInCapitals(terms)
  const phrases: Phrase[] = []
  terms.forEach(({ label, synonyms }, term) => {
    for (const name of [label, ...synonyms]) {
      const parts = name.split(inversion)
      const isInverted = parts.length > 1
      for (const text of isInverted ? [name, parts.reverse().join(' ')] : [name]) {
        tokeniser.read(text)
        const spelling = caseTells && acronym.test(text.trim()) ? text.trim() : undefined
        for (const tokens of tokenChoices(tokeniser, isInverted && text === name)) {
          const plusAt = text.includes('+')
            ? tokens.flatMap((token, at) => (tokeniser.hasPlus(token) ? at : []))
            : undefined
          phrases.push({ term, stems: tokens.map((token) => tokeniser.stems[token]), spelling, plusAt })
        }
      }
    }
  })
  return phrases
}

/** Some databases give their keywords in capitals throughout, so that nothing sets an acronym apart. */
function isInCapitals(terms: Term[]): boolean {
  const long = terms.filter(({ label }) => /[a-z]{6}|[a-z] [a-z]/i.test(label))
  return long.filter(({ label }) => label === label.toUpperCase()).length > long.length / 2
}

/** "St. John's wort" is also written without its stop. Marks before the first word and after the last are no part of it. */
function tokenChoices({ stems, length }: Tokeniser, keepsCommas: boolean): number[][] {
  const tokens: number[] = []
  for (let token = 0; token < length; token++)
    if (tokens.length > 0 || !isMark(stems[token])) tokens.push(token)
  while (tokens.length > 0 && isMark(stems[tokens[tokens.length - 1]])) tokens.pop()
  if (tokens.length === 0) return []
  const optional = tokens.filter(
    (token) => isMark(stems[token]) && !(keepsCommas && stems[token] === marks.comma),
  )
  if (optional.length > separateMarks) return [tokens, tokens.filter((token) => !optional.includes(token))]
  let choices = [tokens]
  for (const mark of optional)
    choices = choices.flatMap((choice) => [choice, choice.filter((token) => token !== mark)])
  return choices
}

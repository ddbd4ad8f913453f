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
/** "DNA" and "HTML", unlike "STEM", cannot be read as words. As labels, they are found in any case. */
const unpronounceable =
  /^(?!(?:[BCFGP][LR]|[DT]R|[CPSTW]H|S[CKLMNPQTW]|[DT]W|[GK]N|WR)[HLR]?[AEIOUY])[^AEIOUY]{2}[A-Z]/
/** Commas inside chemical names have no space after them. */
const inversion = ', '
/** Each mark may be left out by itself; with more than this, they are all there or all left out. */
const separateMarks = 3

export function forEachPhrase(terms: Term[], tokeniser: Tokeniser, take: (phrase: Phrase) => void): void {
  const caseTells = !isInCapitals(terms)
  const takeAll = (term: number, text: string, keepsCommas: boolean): void => {
    tokeniser.read(text)
    const spelling =
      caseTells && acronym.test(text) && !(text === terms[term].label && unpronounceable.test(text))
        ? text
        : undefined
    for (const tokens of tokenChoices(tokeniser, keepsCommas)) {
      const plusAt = text.includes('+')
        ? tokens.flatMap((token, at) => (tokeniser.hasPlus(token) ? at : []))
        : undefined
      take({ term, stems: tokens.map((token) => tokeniser.stems[token]), spelling, plusAt })
    }
  }
  terms.forEach(({ label, synonyms }, term) => {
    for (const name of [label, ...synonyms]) {
      const isInverted = name.includes(inversion)
      takeAll(term, name.trim(), isInverted)
      if (isInverted) takeAll(term, name.split(inversion).reverse().join(' '), false)
    }
  })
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

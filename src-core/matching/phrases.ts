import type { Term } from './term'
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
const space = 32
/** Each mark may be left out by itself; with more than this, they are all there or all left out. */
const separateMarks = 3

export function forEachPhrase(
  terms: Term[],
  tokeniser: Tokeniser,
  take: (phrase: Phrase) => void,
  inCapitals = isInCapitals(terms),
): void {
  const caseTells = !inCapitals
  const takeName = (term: number, name: string, isLabel: boolean): void => {
    tokeniser.read(name)
    const isAcronym =
      caseTells && tokeniser.length === 1 && acronym.test(name) && !(isLabel && unpronounceable.test(name))
    const { stems } = tokeniser
    const hasPlus = name.includes('+')
    for (const tokens of tokenChoices(tokeniser)) {
      take({
        term,
        stems: tokens.map((token) => stems[token]),
        spelling: isAcronym ? name : undefined,
        plusAt: hasPlus ? [...tokens.keys()].filter((at) => tokeniser.hasPlus(tokens[at])) : undefined,
      })
    }
  }
  terms.forEach(({ label, synonyms }, term) => {
    takeName(term, label.trim(), true)
    for (const synonym of synonyms) takeName(term, synonym.trim(), false)
  })
}

/** Some databases give their keywords in capitals throughout, so that nothing sets an acronym apart. */
export function isInCapitals(terms: Pick<Term, 'label'>[]): boolean {
  const long = terms.filter(({ label }) => /[a-z]{6}|[a-z] [a-z]/i.test(label))
  return long.filter(({ label }) => label === label.toUpperCase()).length > long.length / 2
}

/** The orders in which the tokens of a name may stand: as written, and "Leukemia, Myeloid" also the natural way round. */
function tokenChoices({ stems, offsets, bytes, length }: Tokeniser): number[][] {
  const written: number[] = []
  const optional: number[] = []
  let natural: number[] = []
  let partStart = 0
  for (let token = 0; token < length; token++) {
    written.push(token)
    if (!isMark(stems[token])) continue
    // Commas inside chemical names have no space after them.
    if (stems[token] === marks.comma && bytes[offsets[token] + 1] === space) {
      natural = written.slice(partStart, token).concat(natural)
      partStart = token + 1
    } else optional.push(token)
  }
  const orders = partStart > 0 ? [written, written.slice(partStart).concat(natural)] : [written]
  if (length > 0 && optional.length === 0 && !isMark(stems[0]) && !isMark(stems[length - 1])) return orders
  return withoutSome(orders, optional)
    .map((tokens) => {
      const isWord = (token: number): boolean => !isMark(stems[token])
      return tokens.slice(tokens.findIndex(isWord), tokens.findLastIndex(isWord) + 1)
    })
    .filter((tokens) => tokens.length > 0)
}

/** "St. John's wort" is also written without its stop. */
function withoutSome(orders: number[][], optional: number[]): number[][] {
  let choices = orders
  for (const group of optional.length > separateMarks ? [optional] : optional.map((mark) => [mark])) {
    choices = choices.flatMap((choice) => [choice, choice.filter((token) => !group.includes(token))])
  }
  return choices
}

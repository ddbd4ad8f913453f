import { fnv1a } from '../../io/hash'
import { isMark, marks, type Vocabulary } from '../../matching/vocabulary'
import { withRoom } from '../../matching/with-room'

/**
 * Sampled text is kept as 16-bit codes that are the same on every thread: a mark's own ID, a place in the
 * list of function words, or a hash of the stem.
 */
export const codeCount = 1 << 16
export const firstContentCode = 256
/** A full stop that ends no sentence. */
export const innerStop = marks.close + 1
/** Stands between the headword of a glossary entry and its definition. */
export const defines = firstContentCode - 1

const wordsByClass = {
  article: 'a an the',
  conjunction: 'and or',
  preposition: 'of in for with to on by from at between among into during within without against via through',
  copula: 'is are was were remains remain represents represent constitutes constitute',
  /** Comes before the name of a class. */
  quantifier: 'other various several many different certain these some all both most two three multiple any',
  /** As in "a type of". */
  sort: 'type types kind kinds form forms group class classes family subtype subset variant member one',
  /** Comes between the name of a class and its members. */
  introducer: `including include includes included especially particularly notably mainly namely specifically
    called termed comprising comprise comprises`,
  other: `such as like e g eg i example instance known that which who whose where when while but not no it its
    we our they their this those be been being has have had can may could will would should also than if there
    after before however well more very`,
}
export type WordClass = keyof typeof wordsByClass

const codesByWord = new Map<string, number>()
export const wordClasses = new Array<WordClass | undefined>(firstContentCode).fill(undefined)
for (const [wordClass, words] of Object.entries(wordsByClass)) {
  for (const word of words.split(/\s+/)) {
    const code = innerStop + 1 + codesByWord.size
    codesByWord.set(word, code)
    wordClasses[code] = wordClass as WordClass
  }
}

export function classOf(code: number): WordClass | undefined {
  return code < firstContentCode ? wordClasses[code] : undefined
}

export function functionWord(word: string): number {
  return codesByWord.get(word)!
}

export function hashText(text: string): number {
  return mix(fnv1a(text))
}

/** Spreads a number's bits over thirty, which V8 keeps as a small integer. */
export function mix(number: number): number {
  const stirred = Math.imul(number ^ (number >>> 16), 0x7feb352d)
  return Math.imul(stirred ^ (stirred >>> 15), 0x846ca68b) >>> 2
}

export function stemCode(stem: string): number {
  return firstContentCode + (hashText(stem) % (codeCount - firstContentCode))
}

export const pluralFlag = 1

/** By spelling ID: the code, and above it the `pluralFlag`. It follows the vocabulary as that grows. */
export class SpellingCodes {
  private table: Int32Array = new Int32Array(0)
  private length = 0

  constructor(private readonly vocabulary: Vocabulary) {}

  current(): Int32Array {
    const { spellings, stems, stemOf } = this.vocabulary
    this.table = withRoom(this.table, spellings.length)
    for (let id = this.length; id < spellings.length; id++) {
      const lower = spellings[id].toLowerCase()
      const code = isMark(id) ? id : (codesByWord.get(lower) ?? stemCode(stems[stemOf[id]]))
      this.table[id] = code | ((looksPlural(lower) ? pluralFlag : 0) << 16)
    }
    this.length = spellings.length
    return this.table
  }
}

/** The same for a noun's singular and its regular plural, though it may be neither. */
export function singular(word: string): string {
  return word.replace(/(ies|es|[sey])$/, '')
}

export function looksPlural(word: string): boolean {
  return word.length > 3 && word.endsWith('s') && !'siu'.includes(word[word.length - 2])
}

import type { Tokeniser } from '../../../matching/tokeniser'
import { isMark } from '../../../matching/vocabulary'
import type { Term } from '../../../matching/term'
import { looksPlural, mix } from '../../../counts/passages/word-codes'

/** A label or synonym, in natural order. */
export interface Name {
  /** In lower case, function words too; but a code that looks like one, as in "hepatitis A", is in capitals. */
  spellings: string[]
  /** The stem IDs of its content words. */
  words: number[]
  /** Which of `words` is the head noun: "disease" in "chronic disease of the liver". */
  head: number
  /** A conjunct is one half of a label such as "Skin and Bone Diseases". */
  origin: 'label' | 'conjunct' | 'synonym'
  isAcronym: boolean
}

const wordSet = (words: string): Set<string> => new Set(words.split(/\s+/))
// Beside English, those of German, French, Spanish, Italian and Dutch that are no English words.
const prepositions = wordSet(`of in for with to on by from as at between due
  für von vom im zum zur bei mit der des de du pour avec sur del della di voor`)
const fillers = wordSet(
  'a an the and or not its their that which is are und oder das et ou la le les el los las het',
)
const mostNames = 24
/** A term's first few names are looked into more deeply than the rest. */
export const leadingNames = 5
const longestName = 16

export function isFunctionWord(spelling: string): boolean {
  return prepositions.has(spelling) || fillers.has(spelling)
}

/** Prefixes that make something else of a word: an anticoagulant is no coagulant. */
const negations = wordSet('anti non un ex de dis pre pro post para pseudo')
/** Those of them that are also written apart. */
const loosePrefixes = wordSet('anti non pre pseudo')

/** Whether the part of a word from `start` on follows such a prefix. */
export function isNegated(word: string, start: number): boolean {
  return negations.has(word.slice(0, start))
}

/** The spellings of its `words`. */
export function contentSpellings({ spellings }: Name): string[] {
  return spellings.filter((spelling) => !isFunctionWord(spelling))
}

/** The terms' names as words. The tokeniser must be new, so that the first stem IDs are those of the names. */
export class Names {
  /** By term, its distinct names, the label first. */
  readonly byTerm: Name[][]
  readonly wordCount: number
  /** By word, how rare it is among the terms' names. */
  readonly rarity: Float32Array
  /** By word, how it is first spelled in a label or in one of a term's first synonyms. */
  readonly spellingOf: (string | undefined)[] = []
  private readonly bySpelling = new Map<string, number>()
  private readonly byPhrase = new Map<number, { term: number; name: Name }[]>()

  constructor(
    readonly terms: Term[],
    readonly tokeniser: Tokeniser,
    private readonly isHeadFirst = false,
  ) {
    this.byTerm = terms.map((term) => this.namesOf(term))
    this.wordCount = tokeniser.vocabulary.stems.length
    const users = new Float32Array(this.wordCount)
    this.byTerm.forEach((names, term) => {
      for (const name of names.slice(0, leadingNames)) {
        if (!name.isAcronym)
          contentSpellings(name).forEach((each, at) => (this.spellingOf[name.words[at]] ??= each))
      }
      for (const word of new Set(names.flatMap(({ words }) => words))) users[word]++
      for (const name of names) {
        if (name.words.length === 0 || (name.isAcronym && name.origin !== 'label')) continue
        const key = name.words.reduce(extendKey, 0)
        if (!this.byPhrase.get(key)?.push({ term, name })) this.byPhrase.set(key, [{ term, name }])
      }
    })
    this.rarity = users.map((count) => Math.log((terms.length + 2) / (count + 0.5)))
  }

  /** Calls back for every name that stands in a run of words. */
  find(words: number[], onName: (term: number, name: Name, start: number, end: number) => void): void {
    for (let start = 0; start < words.length; start++) {
      for (let end = start, key = 0; end < words.length && words[end] < this.wordCount; end++) {
        key = extendKey(key, words[end])
        for (const { term, name } of this.byPhrase.get(key) ?? []) {
          if (name.words[0] === words[start] && name.words.at(-1) === words[end])
            onName(term, name, start, end + 1)
        }
      }
    }
  }

  /** Reads WordNet's plain ASCII as a name is read, at a fraction of the tokeniser's cost for so short a text. */
  readEntry(text: string): Name {
    const spellings = text.toLowerCase().match(/(?<!')\b[a-z\d]+/g) ?? []
    const words = spellings.map((spelling) => {
      let word = this.bySpelling.get(spelling)
      if (word === undefined)
        this.bySpelling.set(spelling, (word = this.tokeniser.vocabulary.stemId(spelling)))
      return word
    })
    return this.nameOf(spellings, words, 'synonym', false)
  }

  private read(text: string, origin: Name['origin'] = 'synonym'): Name {
    const { tokeniser } = this
    const { vocabulary } = tokeniser
    tokeniser.read(text)
    const spellings: string[] = []
    const words: number[] = []
    for (let token = 0; token < tokeniser.length; token++) {
      if (isMark(tokeniser.stems[token])) continue
      const written = vocabulary.spellings[tokeniser.spellings[token]]
      const spelling = written.toLowerCase()
      const last = spellings.length - 1
      if (last >= 0 && loosePrefixes.has(spellings[last])) {
        words[last] = vocabulary.stemId((spellings[last] += spelling))
        continue
      }
      const isCode =
        isFunctionWord(spelling) && isWrittenAsCode(written, text, token === tokeniser.length - 1)
      spellings.push(isCode ? spelling.toUpperCase() : spelling)
      words.push(tokeniser.stems[token])
    }
    const name = this.nameOf(spellings, words, origin, /^[A-Z\d-]{1,6}s?$/.test(text))
    return this.isHeadFirst ? { ...name, head: Math.min(name.head, 0) } : name
  }

  private nameOf(spellings: string[], allWords: number[], origin: Name['origin'], isAcronym: boolean): Name {
    const words: number[] = []
    let head = -1
    spellings.forEach((spelling, at) => {
      if (!isFunctionWord(spelling)) words.push(allWords[at])
      else if (head < 0 && (prepositions.has(spelling) || spelling === 'that')) head = words.length - 1
    })
    if (head < 0) head = words.length - 1
    // In "interleukin 2" and "type II", the noun comes before the number.
    if (head > 0 && /^(\d+|[ivx]+|.)$/.test(this.tokeniser.vocabulary.stems[words[head]])) head--
    return { spellings, words, head, origin, isAcronym }
  }

  private namesOf({ label, synonyms }: Term): Name[] {
    const natural = naturalOrder(label)
    const names = [
      this.read(natural, 'label'),
      ...conjunctsOf(natural).map((conjunct) => this.read(conjunct, 'conjunct')),
      ...[...new Set(synonyms.map(naturalOrder))].map((synonym) => this.read(synonym)),
    ]
    const seen = new Set<number>()
    return names
      .filter(({ words, origin }) => {
        const key = words.reduce((sum, word) => sum + mix(word), 0)
        const isNew =
          origin === 'label' || (words.length > 0 && words.length <= longestName && !seen.has(key))
        seen.add(key)
        return isNew
      })
      .slice(0, mostNames)
  }
}

function isWrittenAsCode(word: string, name: string, isLast: boolean): boolean {
  if (/^a$/i.test(word) && isLast) return true
  return word === word.toUpperCase() && name !== name.toUpperCase() && !name.startsWith('A ')
}

function extendKey(key: number, word: number): number {
  return mix(Math.imul(key, 31) + word + 1)
}

/** "Leukemia, Myeloid (Acute)" → "Myeloid Leukemia". A list, as in "Law, Crime, and Order", stays as it is. */
export function naturalOrder(name: string): string {
  const bare = (name.includes(' (') && name.replace(/ \([^()]*\)/g, '').trim()) || name
  if (!bare.includes(', ')) return bare
  const parts = bare.split(', ')
  if (!/(^| )(and|or|&|und|et) /i.test(parts[parts.length - 1])) return parts.reverse().join(' ')
  // "Cysts, Dermal, Oral, and Ovarian" is a noun and its adjectives.
  const [noun, ...rest] = parts
  const isInverted = looksPlural(noun) && rest.every((part) => /(al|ic|ous|ar|an|ive)\b/.test(part))
  return isInverted ? `${rest.join(', ')} ${noun}` : bare
}

/** "Skin and Bone Diseases" → "Skin Diseases", "Bone Diseases"; "Data entry and storage" → "Data entry", "Data storage". */
function conjunctsOf(label: string): string[] {
  const parts = label
    .split(/,? (?:and|or|&|\/|und|oder|et|ou) |[,;] |(?<=\p{L}{3})\/(?=\p{L}{3})/iu)
    .map((part) => part.trim().split(' '))
  if (parts.length < 2 || parts.length > 4) return []
  const [first, last] = [parts[0], parts[parts.length - 1]]
  return parts.map((words) => {
    if (words === last) return (last.length === 1 ? [...first.slice(0, -1), ...last] : last).join(' ')
    const sharesHead = last.length > 1 && !looksPlural(words[words.length - 1])
    return (sharesHead ? [...words, last[last.length - 1]] : words).join(' ')
  })
}

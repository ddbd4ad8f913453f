import { isMark } from '../../matching/vocabulary'
import { singularAcronym } from './acronyms'
import { singulars, vesPlural, type Lexicon } from './lexicon'
import type { Phrase } from './phrase-counts'
import type { TokenStream } from './token-stream'

const capitalised = /(?<!\p{L})\p{Lu}\p{Ll}+(?!\p{L})/gu

/** The way a phrase is usually written. */
export function labelOf({ places, length }: Phrase, stream: TokenStream, inflected: boolean): string {
  const seen = new Map<string, number>()
  for (const start of places) {
    const text = stream.written(start, start + length)
    // Titles and sentence openings add capitals, so they say less about a spelling.
    const weight = stream.inTitle[start] || isMark(stream.spellings[start - 1]) ? 0.2 : 1
    seen.set(text, (seen.get(text) ?? 0) + weight)
  }
  return usualSpelling(seen, inflected ? shortestForm : singularForm)
}

type FormChoice = (commonest: string, uses: Map<string, number>) => string

const singularForm: FormChoice = (commonest, uses) =>
  [...singulars(commonest), commonest.replace(/(?<=^..)s$/, '')].find(
    (form) => (uses.get(form) ?? 0) * 20 >= uses.get(commonest)!,
  ) ?? commonest

/** In most languages, the base form of a word is its shortest. */
const shortestForm: FormChoice = (commonest, uses) =>
  best(
    [...uses.keys()].filter((form) => uses.get(form)! * 6 >= uses.get(commonest)!),
    (form) => -form.length,
  )

/** Prefers the base form and lower case, where they are also seen. */
export function usualSpelling(
  seen: Map<string, number>,
  choose: FormChoice = (commonest) => commonest,
): string {
  const uses = new Map<string, number>()
  for (const [text, count] of seen) uses.set(text.toLowerCase(), (uses.get(text.toLowerCase()) ?? 0) + count)
  const commonest = best([...uses.keys()], (text) => uses.get(text)!)
  const form = choose(commonest, uses)
  const cased = [...seen.keys()].filter((text) => text.toLowerCase() === form)
  return best(
    cased,
    (text) => seen.get(text)! / (/\p{Lu}{6}/u.test(text) ? 100 : /^\p{Lu}\p{Ll}/u.test(text) ? 4 : 1),
  )
}

/** A rare phrase may be met only in Title Case or in the plural. The dictionary, and how its words are used elsewhere, mend that. */
export function labelTidier(
  { spellings, length, vocabulary }: TokenStream,
  lexicon?: Lexicon,
): (label: string) => string {
  const counts = new Int32Array(vocabulary.spellings.length)
  for (let token = 0; token < length; token++) counts[spellings[token]]++
  const bySpelling = new Map(vocabulary.spellings.map((spelling, id) => [spelling, counts[id]]))
  const uses = (word: string): number => bySpelling.get(word) ?? 0
  const isOrdinary = (word: string): boolean =>
    lexicon !== undefined && lexicon.usage(word).adj + lexicon.usage(word).verb > 0
  const isCommon = (word: string): boolean =>
    uses(word.toLowerCase()) * 2 >= uses(word) || (uses(word) < 4 && isOrdinary(word.toLowerCase()))
  const singular = (word: string): string =>
    singulars(word).find((form) => lexicon?.usage(form).noun && !lexicon.usage(word).noun) ?? word
  return (written) => {
    const isName = !written.match(capitalised)?.every(isCommon) || lexicon?.isPlace(written)
    const label = isName ? written : written.replace(capitalised, (word) => word.toLowerCase())
    return /[ -]of[ -]/.test(label) ? label : label.replace(/(?<!\p{L})\p{Ll}+s$/u, singular)
  }
}

const americanSpellings: [RegExp, string][] = [
  [/(?<=...[iy])s(?=ation|ing|e[drs]?$)/, 'z'],
  [/(?<=...|tum|col|lab)our/, 'or'],
  [/[ao]e(?=[a-z]{3})/, 'e'],
  [/sulph/, 'sulf'],
  [/(?<=..[tb])re(?=s?$)/, 'er'],
  [/(?<=..e)ll(?=ing|ed)/, 'l'],
]

/** What the spelling variants of a term share: "data set" and "datasets", "P2P trading" and "peer-to-peer trading". */
export function variantKey(label: string, longForms: Map<string, string>): string {
  const words = label
    .split(/[ -]/)
    .flatMap((word) => longForms.get(singularAcronym(word))?.split(/[ -]/) ?? word)
  const spelled = words.map((word) =>
    americanSpellings.reduce(
      (text, [british, american]) => text.replace(british, american),
      singularAcronym(word).toLowerCase(),
    ),
  )
  // The letter of "protein S" is no plural.
  if (spelled.length > 1 && spelled.at(-1) === 's') return spelled.join(' ')
  // A stemmer would also join "trading" and "traders".
  return spelled
    .join('')
    .replace(vesPlural, '$1f')
    .replace(/ies$/, 'y')
    .replace(/(?<=ss|x|[cs]h)es$|(?<=..[^s])s$/, '')
}

function best(texts: string[], merit: (text: string) => number): string {
  return texts.reduce((leader, text) => (merit(text) > merit(leader) ? text : leader))
}

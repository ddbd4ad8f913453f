import type { Stemmer } from '../../matching/stemmer'
import { singularAcronym } from './acronyms'
import { singulars } from './lexicon'
import type { Phrase, PhraseCounts } from './phrase-counts'

/** Enough to tell the usual spelling. */
const mentionsRead = 120

/** The way each phrase is usually written: in the singular, and in lower case, where the texts also write it so. */
export function labelsOf(phrases: Phrase[], counts: PhraseCounts): Map<Phrase, string> {
  const spellings = new Map(phrases.map((phrase) => [phrase, new Map<string, number>()]))
  const left = new Uint8Array(counts.phrases.length)
  for (const { id } of phrases) left[id] = mentionsRead
  counts.forEachMention((phrase, start) => {
    if (left[phrase.id] === 0) return
    left[phrase.id]--
    const seen = spellings.get(phrase)!
    const text = counts.stream.written(start, start + phrase.length)
    seen.set(text, (seen.get(text) ?? 0) + 1)
  })
  return new Map([...spellings].map(([phrase, seen]) => [phrase, usualSpelling(seen)]))
}

export function usualSpelling(seen: Map<string, number>): string {
  const uses = new Map<string, number>()
  for (const [text, count] of seen) uses.set(text.toLowerCase(), (uses.get(text.toLowerCase()) ?? 0) + count)
  const commonest = best([...uses.keys()], (text) => uses.get(text)!)
  const forms = [...singulars(commonest), commonest.replace(/(?<=^..)s$/, '')]
  const form = forms.find((singular) => (uses.get(singular) ?? 0) * 15 >= uses.get(commonest)!) ?? commonest
  // Titles and sentence openings add capitals, so a spelling with fewer counts for more.
  const capitals = (text: string): number => text.match(/(?<!\p{L})\p{Lu}(?=\p{Ll})|\p{Lu}{6}/gu)?.length ?? 0
  const cased = [...seen.keys()].filter((text) => text.toLowerCase() === form)
  return best(cased, (text) => seen.get(text)! / 8 ** capitals(text))
}

const americanSpellings: [RegExp, string][] = [
  [/(?<=...[iy])s(?=ation|ing|e[drs]?$)/, 'z'],
  [/(?<=...|tum|col|lab)our/, 'or'],
  [/[ao]e(?=[a-z]{3})/, 'e'],
  [/(?<=..[tb])re(?=s?$)/, 'er'],
  [/(?<=..e)ll(?=ing|ed)/, 'l'],
]

/** What the spelling variants of a term share: "data set" and "datasets", "P2P trading" and "peer-to-peer trading". */
export function variantKey(label: string, stemmer: Stemmer, longForms: Map<string, string>): string {
  const words = label
    .split(/[ -]/)
    .flatMap((word) => longForms.get(singularAcronym(word))?.split(/[ -]/) ?? word)
  const spelled = words.map((word) =>
    americanSpellings.reduce(
      (text, [british, american]) => text.replace(british, american),
      singularAcronym(word).toLowerCase(),
    ),
  )
  return stemmer(spelled.join(''))
}

function best(texts: string[], merit: (text: string) => number): string {
  return texts.reduce((leader, text) => (merit(text) > merit(leader) ? text : leader))
}

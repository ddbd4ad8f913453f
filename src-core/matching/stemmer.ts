// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- the package ships no types
/// <reference path="./snowball-stemmers.d.ts" />
import { stem as stemEnglish } from 'porter2'

/** Gives the form that all spellings and inflections of a word share. It takes a word as it is written. */
export type Stemmer = (word: string) => string

const snowballAlgorithms = new Map(
  Object.entries({
    ar: 'arabic',
    ca: 'catalan',
    cs: 'czech',
    da: 'danish',
    de: 'german',
    es: 'spanish',
    eu: 'basque',
    fi: 'finnish',
    fr: 'french',
    ga: 'irish',
    hu: 'hungarian',
    hy: 'armenian',
    it: 'italian',
    nb: 'norwegian',
    nl: 'dutch',
    nn: 'norwegian',
    no: 'norwegian',
    pt: 'portuguese',
    ro: 'romanian',
    ru: 'russian',
    sl: 'slovene',
    sv: 'swedish',
    ta: 'tamil',
    tr: 'turkish',
  }),
)

// English texts write "β-lactam" and "beta-lactam" alike.
const greekNames = new Map(
  Object.entries({ α: 'alpha', β: 'beta', γ: 'gamma', δ: 'delta', ε: 'epsilon', κ: 'kappa', ω: 'omega' }),
)

// Porter2 cuts some nouns down to these: "overeating" to "over", "offing" to "off".
const functionWords = new Set(
  'an and at be for in is it not of off on or out over the to under up we with'.split(' '),
)

const beyondAscii = /[^ -~]/
const pluralAcronym = /^[A-Z]{2,}s$/

/** Takes a BCP 47 tag. In a language that has no stemmer, words are only folded. */
export async function loadStemmer(language: string): Promise<Stemmer> {
  const [code] = language.toLowerCase().split(/[-_]/)
  if (code === 'en') return englishStem
  const algorithm = snowballAlgorithms.get(code)
  if (!algorithm) return foldCase
  const snowball = (await import('snowball-stemmers')).newStemmer(algorithm)
  if (code === 'tr') return (word) => snowball.stem(foldCase(word.toLocaleLowerCase('tr')))
  return (word) => snowball.stem(foldCase(word))
}

/** Makes letter case, Unicode normal form, ligatures and soft hyphens count for nothing. */
export function foldCase(text: string): string {
  if (!beyondAscii.test(text)) return text.toLowerCase()
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replaceAll('ß', 'ss')
}

function englishStem(word: string): string {
  if (beyondAscii.test(word)) {
    const folded = foldCase(word)
    return stemEnglish(greekNames.get(folded) ?? folded.normalize('NFD').replace(/[\u0300-\u036f]/g, ''))
  }
  const lower = word.toLowerCase()
  const stem = stemEnglish(lower !== word && pluralAcronym.test(word) ? lower.slice(0, -1) : lower)
  return stem.length <= 5 && stem !== lower && functionWords.has(stem) ? `${stem}-` : stem
}

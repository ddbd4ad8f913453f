import { rollup } from 'd3-array'
import { stem } from 'porter2'
import { relations, type Synset } from '../../dictionary/synset'
import { WordNet } from '../../dictionary/wordnet'
import type { Term } from '../../matching/term'
import type { Encoder } from '../../meaning/encoder'
import { dot } from '../../meaning/vectors'
import type { JobContext } from '../../runtime/context'
import { numberKey } from '../../taxonomy/names'
import { fillerHeads, genericNouns, lightNouns } from './english-words'
import { baseLanguage, grammarOf } from './languages'
import { singulars } from './lexicon'
import { variantKey } from './spellings'

/** Two terms that probably mean the same, by their places in the list. */
export interface Paraphrase {
  terms: [number, number]
  reason: string
  /** Safe to merge unasked. */
  isSure: boolean
  /** A list needs only one of them, though they are no exact synonyms. */
  isLoose?: boolean
}

/** A way in which two labels can be alike, and the cosines that they then need to be likely, and sure, synonyms. */
interface Likeness {
  reason: string
  likely: number
  sure: number
  isLoose?: boolean
}

const likenesses = {
  name: { reason: 'The same name, or another spelling of it', likely: -1, sure: -1 },
  acronym: { reason: 'One is the initials of the other', likely: -1, sure: 2 },
  wording: { reason: 'The same words in another form', likely: 0.8, sure: 0.88 },
  filler: { reason: 'One adds only a word for its kind', likely: 0.75, sure: 0.8 },
  dictionary: { reason: 'Synonyms in the dictionary', likely: 0.45, sure: 2 },
  thing: { reason: 'Synonyms in the dictionary', likely: 0, sure: 0.45 },
  nearWord: { reason: 'One word is spelled differently', likely: 0.85, sure: 0.9 },
  oneWord: { reason: 'One word differs, and the meaning hardly does', likely: 0.85, sure: 0.885 },
  lightWord: { reason: 'One adds only a general word', likely: 0.86, sure: 0.86, isLoose: true },
  listWord: { reason: 'One adds only a word that much of the list shares', likely: 0.75, sure: 0.8 },
  extraWord: { reason: 'One word is added, and the meaning hardly changes', likely: 0.9, sure: 2 },
} satisfies Record<string, Likeness>

/** WordNet's files of animals, foods and plants. Its synonyms for illnesses and ideas are looser than an expert's. */
const thingFiles = new Set([5, 13, 20])
const numberFile = 23

/** Labels that share all but one word with more than this many others are a family, such as the cheeses. */
const largestFamily = 12

/**
 * The words of the labels say which pairs are worth a look, and the encoder whether they mean the same. Without an
 * encoder, only spellings and acronyms are found.
 */
export async function findParaphrases(
  terms: Term[],
  { language, encoder }: { language: string; encoder?: Encoder },
  context: JobContext,
): Promise<Paraphrase[]> {
  const wordnet =
    encoder && baseLanguage(language) === 'en' ? await WordNet.load(context, ['noun', 'adj']) : undefined
  const pairs = alikePairs(terms, language, wordnet).filter(({ likeness }) => encoder || likeness.likely < 0)
  const asked = [...new Set(pairs.flatMap(({ terms, likeness }) => (likeness.likely < 0 ? [] : terms)))]
  const values = await encoder?.encode(asked.map((term) => terms[term].label))
  const size = encoder?.dimensions ?? 0
  const vectors = new Map(asked.map((term, row) => [term, values!.subarray(row * size, (row + 1) * size)]))
  return pairs.flatMap(({ terms: [a, b], likeness: { reason, likely, sure, isLoose } }) => {
    const cosine = likely < 0 ? 1 : dot(vectors.get(a)!, vectors.get(b)!)
    return cosine >= likely ? { terms: [a, b], reason, isSure: cosine >= sure, isLoose } : []
  })
}

function alikePairs(
  terms: Term[],
  language: string,
  wordnet?: WordNet,
): { terms: [number, number]; likeness: Likeness }[] {
  const { stopWords, connectors } = grammarOf(language)
  const words = terms.map(({ label }) =>
    label
      .toLowerCase()
      .split(/[\s,-]+/)
      .filter(Boolean),
  )
  const pairs = new Map<string, { terms: [number, number]; likeness: Likeness }>()
  /** Pairs each term with those whose keys it seeks. */
  const match = (
    likeness: Likeness,
    keysOf: (term: number) => string[],
    soughtBy = keysOf,
    allows: (term: number, other: number) => boolean = () => true,
  ): void => {
    const holders = new Map<string, number[]>()
    terms.forEach((_, term) =>
      keysOf(term).forEach((key) => holders.get(key)?.push(term) ?? holders.set(key, [term])),
    )
    terms.forEach((_, term) => {
      for (const others of soughtBy(term).map((key) => holders.get(key) ?? [])) {
        for (const other of others.length > largestFamily ? [] : others) {
          const pair: [number, number] = other < term ? [other, term] : [term, other]
          if (other !== term && !pairs.has(`${pair}`) && allows(term, other))
            pairs.set(`${pair}`, { terms: pair, likeness })
        }
      }
    })
  }

  const spelling = (name: string): string => variantKey(name, new Map())
  const isAcronym = (name: string): boolean => /^\p{Lu}[\p{Lu}\d]{1,6}s?$/u.test(name)
  const labelKey = (term: number): string[] => [
    isAcronym(terms[term].label) ? terms[term].label : spelling(terms[term].label),
  ]
  match(likenesses.name, labelKey, (term) => [
    ...labelKey(term),
    ...terms[term].synonyms.map((name) => (isAcronym(name) ? name : spelling(name))),
  ])
  const initialsOf = (parts: string[]): string =>
    parts
      .map(([first]) => first)
      .join('')
      .toUpperCase()
  match(
    likenesses.acronym,
    (term) => [initialsOf(words[term]), initialsOf(words[term].filter((word) => !stopWords.has(word)))],
    (term) => (isAcronym(terms[term].label) ? [terms[term].label.replace(/s$/, '')] : []),
    // In a long list, two letters are the initials of something by chance.
    (term) => terms[term].label.length > 2 || terms.length < 200,
  )
  // "Milk chocolate" is not "chocolate milk", but "trading of energy" is "energy trading".
  match(likenesses.wording, (term) => {
    const parts = terms[term].label.toLowerCase().split(/, | of (?:the )?/)
    const inOrder = parts.reverse().flatMap((part) => part.split(/[\s-]+/))
    return [inOrder.flatMap((word) => (connectors.has(word) ? [] : stem(word))).join(' ')]
  })

  const sensesOf = (label: string): Synset[] =>
    [label, ...singulars(label)].flatMap((form) => wordnet?.senses(form, 'noun') ?? [])
  const firstSense = (label: string): Synset | undefined => sensesOf(label)[0]
  const shortened = (term: number): string => words[term].slice(0, -1).join(' ')
  const isKindOf = (label: string, kind: string): boolean => {
    const sense = firstSense(label)
    const kinds = sense ? wordnet!.follow(sense, relations.hypernym) : []
    return kinds.some((each) => each.words.some((word) => numberKey(word) === numberKey(kind)))
  }
  match(
    likenesses.filler,
    labelKey,
    (term) => (words[term].length > 1 ? [spelling(shortened(term))] : []),
    (term) =>
      fillerHeads.has(numberKey(words[term].at(-1)!)) || isKindOf(shortened(term), words[term].at(-1)!),
  )
  const isGeneral = (word: string): boolean => lightNouns.has(word) || genericNouns.has(word)
  match(likenesses.lightWord, labelKey, (term) =>
    words[term].length > 1 && isGeneral(numberKey(words[term].at(-1)!)) ? [spelling(shortened(term))] : [],
  )
  // English drops the accents of the words that it borrows.
  if (wordnet)
    match(likenesses.wording, (term) => [terms[term].label.normalize('NFD').replace(/\p{M}/gu, '')])
  const senseKeys = (term: number): string[] => {
    const sense = firstSense(terms[term].label.toLowerCase())
    return sense ? [`${sense.offset}`] : []
  }
  // An aubergine is first a plant, and an eggplant first a food.
  match(likenesses.thing, (term) => {
    const senses = sensesOf(terms[term].label.toLowerCase()).slice(0, 2)
    return senses.every(({ category }) => thingFiles.has(category))
      ? senses.map(({ offset }) => `${offset}`)
      : []
  })
  match(likenesses.dictionary, senseKeys)

  const keys = words.map((each) => each.map(numberKey))
  const gapped = (term: number): string[] =>
    keys[term].length < 2 ? [] : keys[term].map((_, at) => keys[term].with(at, '*').join(' '))
  const differing = (a: number, b: number): string[] => {
    const at = keys[a].findIndex((word, place) => word !== keys[b][place])
    return at < 0 ? ['', ''] : [keys[a][at], keys[b][at]]
  }
  // An encoder hardly tells "left" from "right", or "type 1" from "type 2". Such contrasts are seldom plain nouns.
  const isPlainNoun = (word: string): boolean =>
    word.length > 3 &&
    firstSense(word)?.category !== numberFile &&
    firstSense(word) !== undefined &&
    wordnet!.senses(word, 'adj').length === 0
  const areSynonyms = ([a, b]: string[]): boolean =>
    a.length > 5 &&
    b.length > 5 &&
    firstSense(a) !== undefined &&
    firstSense(a) === firstSense(b) &&
    a.slice(0, 4) === b.slice(0, 4)
  match(likenesses.nearWord, gapped, gapped, (a, b) => areSynonyms(differing(a, b)))
  match(
    likenesses.oneWord,
    gapped,
    gapped,
    (a, b) => keys[a].at(-1) === keys[b].at(-1) && differing(a, b).every(isPlainNoun),
  )
  const whole = (term: number): string[] => [keys[term].join(' ')]
  const withoutWord =
    (mayGo: (word: string) => boolean) =>
    (term: number): string[] =>
      keys[term].flatMap((word, at) =>
        keys[term].length > 2 && at < keys[term].length - 1 && mayGo(word)
          ? keys[term].toSpliced(at, 1).join(' ')
          : [],
      )
  // Where all is about energy, a "trading platform" is an "energy trading platform".
  const uses = rollup(
    keys.flat(),
    ({ length }) => length,
    (word) => word,
  )
  const isEverywhere = (word: string): boolean => uses.get(word)! >= Math.max(10, terms.length / 4)
  match(
    likenesses.listWord,
    whole,
    withoutWord((word) => isEverywhere(word) && isPlainNoun(word)),
  )
  match(likenesses.extraWord, whole, withoutWord(isPlainNoun))
  return [...pairs.values()]
}

/** Each set has its first term first. Every other is a paraphrase of that one, so no chain drifts in meaning. */
export function paraphraseSets(pairs: Paraphrase[]): { terms: number[]; reason: string }[] {
  const sets = new Map<number, { terms: number[]; reason: string }>()
  const absorbed = new Set<number>()
  for (const {
    terms: [first, second],
    reason,
  } of pairs.toSorted((a, b) => a.terms[0] - b.terms[0])) {
    if (absorbed.has(first) || absorbed.has(second)) continue
    absorbed.add(second)
    if (!sets.get(first)?.terms.push(second)) sets.set(first, { terms: [first, second], reason })
  }
  return [...sets.values()]
}

import type { Encoder } from '../../meaning/encoder'
import type { JobContext } from '../../runtime/context'
import type { ConceptId } from '../../taxonomy/model'

import { nameKey } from '../../taxonomy/names'
import { Glossary, knowsOnlyEnglish, withGlossary } from '../../terms/english-gloss'
import { baseLanguage } from '../../terms/finding/languages'
import { sharedEndings } from './label-phrases'
import { isEnglish } from './name-wording'
import { nearestNeighbours, type Neighbours } from './neighbours'
import { addSpellings } from './spelling-vectors'
import { busiest, drawnToSubjects, subjectShares, type Shares } from './subject-shares'
import { loadSubjects } from './subjects'
import { encodeTerms, type DescribedTerm } from './term-vectors'
import { fromBytes, highest, meanOf, rowsOf, seenFrom, toBytes } from './vector-sums'

/** Texts that may name a group, with their vectors as bytes. */
interface Names {
  labels: string[]
  bytes: Int8Array
}

/** All that sorting terms into groups and naming the groups need, so that re-sorting encodes no term again. */
export interface GroupEvidence {
  language: string
  dimensions: number
  conceptIds: ConceptId[]
  terms: Names
  /** Of the terms' labels and synonyms, which no group may have. */
  nameKeys: string[]
  documentCounts: number[]
  neighbours: Neighbours
  /** The broad subjects and those that the list touches. One with no name in the list's language has an empty label. */
  subjects: Names & { covered: number[][] }
  /** Each term's likeliest subjects, end to end, and their chances in 255ths. */
  shares: { subjects: Uint16Array; chances: Uint8Array }
  /** From where the subjects are seen. */
  origin: Float32Array
  /** Endings that several labels share. */
  phrases: Names
}

export interface GroupSources {
  concepts: (DescribedTerm & { id: ConceptId; documentCount?: number })[]
  language: string
  encoder: Encoder
  /** Whether WordNet may be consulted. */
  dictionary?: boolean
}

/** Of a term's spelling, beside the meaning that an encoder for another language sees in it. */
const spellingWeights = { alone: 1.6, glossed: 0.5 }
const sharesKept = 8

export async function gatherGroupEvidence(
  sources: GroupSources,
  context: JobContext,
): Promise<GroupEvidence> {
  const { concepts, language } = sources
  const encoder = await withGlossary(sources.encoder, language, context)
  const { dimensions } = encoder
  const labels = concepts.map(({ label }) => label)
  const dictionary = sources.dictionary !== false && isEnglish(language)
  const glossary = await Glossary.load(language, context)
  const inEnglish = isEnglish(language)
    ? (label: string): string => label
    : glossary?.inEnglish.bind(glossary)
  const describing = { encoder, plainEncoder: sources.encoder, dictionary, inEnglish }
  const plain = await encodeTerms(concepts, describing, context)
  const listed = new Set(concepts.flatMap(({ label, synonyms }) => [label, ...synonyms].map(nameKey)))
  const phrases = sharedEndings(labels, language, 120).filter((phrase) => !listed.has(nameKey(phrase)))
  const phraseVectors = rowsOf(await encoder.encode(phrases), dimensions)

  context.report({ stage: 'Finding groups' })
  const subjects = await loadSubjects(sources.encoder, context)
  const shares = subjectShares(plain, subjects)
  const vectors = plain.map((term, row) => drawnToSubjects(term, shares[row], subjects))
  const { table } = subjects
  const broad = table.flatMap(({ covered }, at) => (covered.length > 1 ? at : []))
  const used = [...new Set([...broad, ...busiest(shares, 250)])]
  const places = new Map(used.map((subject, at) => [subject, at]))
  if (knowsOnlyEnglish(encoder) && !isEnglish(language))
    addSpellings(
      concepts,
      vectors,
      encoder === sources.encoder ? spellingWeights.alone : spellingWeights.glossed,
    )
  const mean = meanOf(vectors.length > 0 ? vectors : [subjects.origin])
  return {
    language,
    dimensions,
    conceptIds: concepts.map(({ id }) => id),
    terms: { labels, bytes: toBytes(vectors) },
    nameKeys: [...listed],
    documentCounts: concepts.map(({ documentCount }) => documentCount ?? 0),
    neighbours: nearestNeighbours(vectors.map((vector) => seenFrom(mean, vector))),
    subjects: {
      labels: used.map((at) =>
        isEnglish(language) ? table[at].label : (table[at].translations[baseLanguage(language)] ?? ''),
      ),
      covered: used.map((at) => table[at].covered.flatMap((subject) => places.get(subject) ?? [])),
      bytes: toBytes(used.map((at) => subjects.vectors[at])),
    },
    shares: packShares(shares, places),
    origin: subjects.origin.slice(),
    phrases: { labels: phrases, bytes: toBytes(phraseVectors) },
  }
}

function packShares(shares: Shares[], places: Map<number, number>): GroupEvidence['shares'] {
  const subjects = new Uint16Array(shares.length * sharesKept)
  const chances = new Uint8Array(subjects.length)
  shares.forEach((own, row) => {
    const kept = [...own].filter(([subject]) => places.has(subject))
    const likeliest = highest(
      kept.map(([, share]) => share),
      sharesKept,
    )
    likeliest.forEach((at, rank) => {
      subjects[row * sharesKept + rank] = places.get(kept[at][0])!
      chances[row * sharesKept + rank] = Math.round(255 * kept[at][1])
    })
  })
  return { subjects, chances }
}

/** The chance that a term falls under a name, given how far that takes in each subject, from 0 to 1. */
export function shareUnder({ shares }: GroupEvidence, row: number, reach: ArrayLike<number>): number {
  let share = 0
  for (let at = row * sharesKept; at < (row + 1) * sharesKept; at++)
    share += reach[shares.subjects[at]] * shares.chances[at]
  return share / 255
}

/** For each subject, how many of these terms it takes in. */
export function subjectSizesAmong({ shares, subjects }: GroupEvidence, rows: number[]): number[] {
  const own = new Float32Array(subjects.labels.length)
  for (const row of rows)
    for (let at = row * sharesKept; at < (row + 1) * sharesKept; at++)
      own[shares.subjects[at]] += shares.chances[at] / 255
  return subjects.covered.map((covered) => covered.reduce((size, subject) => size + own[subject], 0))
}

/** The evidence, ready to compute with. A term's row is its place in `conceptIds`. */
export interface TermSpace {
  evidence: GroupEvidence
  rowOf: Map<ConceptId, number>
  listed: Set<string>
  terms: Float32Array[]
  subjects: Float32Array[]
  phrases: Float32Array[]
}

const spaces = new WeakMap<GroupEvidence, TermSpace>()

export function spaceOf(evidence: GroupEvidence): TermSpace {
  if (!spaces.has(evidence)) {
    const [terms, subjects, phrases] = [evidence.terms, evidence.subjects, evidence.phrases].map(
      ({ bytes }) => fromBytes(bytes, evidence.dimensions),
    )
    const rowOf = new Map(evidence.conceptIds.map((id, row) => [id, row]))
    const listed = new Set(evidence.nameKeys)
    spaces.set(evidence, { evidence, rowOf, listed, terms, subjects, phrases })
  }
  return spaces.get(evidence)!
}

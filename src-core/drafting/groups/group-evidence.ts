import type { Encoder } from '../../meaning/encoder'
import type { JobContext } from '../../runtime/context'
import type { ConceptId } from '../../taxonomy/model'

import { nameKey } from '../../taxonomy/names'
import { sharedEndings } from './label-phrases'
import { isEnglish } from './name-wording'
import { nearestNeighbours, type Neighbours } from './neighbours'
import { addSpellings } from './spelling-vectors'
import { drawToSubjects, loadSubjects } from './subjects'
import { addDefinitions, encodeTerms, type DescribedTerm } from './term-vectors'
import { fromBytes, meanOf, rowsOf, seenFrom, toBytes } from './vector-sums'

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
  /** The shipped headings that the list touches, and the origin from which they are seen. */
  subjects: Names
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
const spellingWeight = 1.6

export async function gatherGroupEvidence(
  sources: GroupSources,
  context: JobContext,
): Promise<GroupEvidence> {
  const { concepts, language, encoder } = sources
  const { dimensions } = encoder
  const labels = concepts.map(({ label }) => label)
  const plain = await encodeTerms(concepts, encoder)
  const dictionary = sources.dictionary !== false && isEnglish(language)
  await addDefinitions(concepts, plain, { encoder, dictionary }, context)
  const listed = new Set(concepts.flatMap(({ label, synonyms }) => [label, ...synonyms].map(nameKey)))
  const phrases = sharedEndings(labels, language, 500).filter((phrase) => !listed.has(nameKey(phrase)))
  const phraseVectors = rowsOf(await encoder.encode(phrases), dimensions)

  context.report({ stage: 'Finding groups' })
  const subjects = await loadSubjects(encoder, context)
  const { vectors, used } = drawToSubjects(plain, subjects)
  const knowsOnlyEnglish = encoder.source === 'default' || encoder.source === 'larger'
  if (knowsOnlyEnglish && !isEnglish(language)) addSpellings(concepts, vectors, spellingWeight)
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
      labels: used.map((at) => subjects.labels[at]),
      bytes: toBytes(used.map((at) => subjects.vectors[at])),
    },
    origin: subjects.origin.slice(),
    phrases: { labels: phrases, bytes: toBytes(phraseVectors) },
  }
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
    spaces.set(evidence, { evidence, rowOf, listed: new Set(evidence.nameKeys), terms, subjects, phrases })
  }
  return spaces.get(evidence)!
}

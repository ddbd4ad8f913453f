import type { WordNet } from '../../../dictionary/wordnet'
import type { JobContext } from '../../../runtime/context'
import { inSharedMemory } from '../../../runtime/shared-memory'
import { mapBeside, rangesOf } from '../../../runtime/threads'
import type { Stemmer } from '../../../matching/stemmer'
import { Tokeniser } from '../../../matching/tokeniser'
import type { Term } from '../../../matching/term'
import { associate } from '../lexicon/associations'
import { equivalents } from '../lexicon/equivalents'
import { Meanings } from '../lexicon/meanings'
import { Names } from '../lexicon/names'
import { ownWords } from '../lexicon/own-words'
import { chooseSenses, lookUpSenses, type TermSenses } from '../lexicon/senses'
import { logScale } from '../numbers'
import { prepareReading } from '../text/observations'
import { countDocuments, type CorpusCounts } from '../text/corpus-counts'
import type { Embeddings } from '../embeddings'
import { findMeaning, noEmbeddings, type MeaningData } from './meaning'
import { agreements } from './agreement'
import { findCoOccurrence, type Meetings } from './co-occurrence'
import { findComposition, prepareComposition, type Composed } from './composition'
import { contextSpaces } from './context'
import { dictionarySpaces, findEntries, type Entries } from './dictionary'
import type { Findings } from './family'
import { findLabels, labelSpaces, type Naming } from './labels'
import { packLikenesses, type Likenesses } from './likeness'
import { descriptionSpace, findPatterns, type Stated } from './patterns'
import { findSiblings, type Kinship } from './siblings'
import { findLikeness } from './space'
import { observeTask } from '../text/observe-task'
import { spaceTask } from './space-task'
import { composeTask } from './compose-task'

export interface Sources {
  terms: Term[]
  counts?: CorpusCounts
  embeddings?: Embeddings
  stemmer: Stemmer
  /** With no part of speech loaded when the dictionary is off. */
  wordnet: WordNet
}

/** Signals as bytes, a row after another. */
export interface SignalTable {
  names: string[]
  bytes: Uint8Array
}

/** All that the families have found of a list of terms. Plain data, most of it in shared memory. */
export interface ListAnalysis {
  /** One row: what kind of material this is, so that the model knows which silences mean something. */
  setting: SignalTable
  /** A row for each term. */
  traits: SignalTable
  meetings: Meetings
  stated: Stated
  naming: Naming
  entries: Entries
  composed: Composed
  likenesses: Likenesses
  kinship: Kinship
  meaning: MeaningData
}

export const termsInRange = 64

/** What needs WordNet's objects is done on this thread. The helpers meanwhile do the rest, and it joins them when it is free. */
export async function analyseList(
  { terms, counts: counted, stemmer, wordnet, embeddings }: Sources,
  context: JobContext,
): Promise<ListAnalysis> {
  const size = terms.length
  const ranges = rangesOf(size, termsInRange)
  const given = counted ?? (await countDocuments([], terms))
  const counts = context.helpers?.count ? shareCounts(given) : given
  const names = new Names(terms, new Tokeniser(stemmer))
  const meanings = new Meanings(wordnet, names)
  const reading = prepareReading(counts, equivalents(names, meanings), names.wordCount)
  const { seen } = reading

  const [, { listed, labels, spaces, words }] = await mapBeside(
    context,
    observeTask,
    reading,
    ranges,
    () => ({
      listed: lookUpSenses(names, meanings),
      labels: findLabels(names),
      spaces: labelSpaces(names),
      words: ownWords(names),
    }),
  )

  spaces.unshift(...contextSpaces(seen), descriptionSpace(seen.classes))
  const [likenesses, { chosen, composing }] = await mapBeside(context, spaceTask, undefined, spaces, () => {
    const chosen = chooseSenses(names, meanings, listed, seen.typical.passage)
    return {
      chosen,
      composing: prepareComposition(names, { ...words, ...associate(names, meanings, chosen) }, seen),
    }
  })

  const [, found] = await mapBeside(context, composeTask, composing, ranges, () => {
    likenesses.push(...dictionarySpaces(names, meanings, chosen.senses).map(findLikeness))
    return {
      meetings: findCoOccurrence(counts, seen.usage),
      stated: findPatterns(seen.classes),
      entries: findEntries(names, meanings, chosen),
      composed: findComposition(names, composing),
    }
  })

  const meaning = await findMeaning(embeddings ?? noEmbeddings(size), context)
  const findings = [meaning, labels, ...Object.values(found), ...likenesses]
  const kinship = findSiblings(findings, size)
  return {
    setting: settingOf(counts, chosen.senses, findings, meaning.pairs),
    traits: traitsOf([...findings, kinship], size),
    meetings: found.meetings.pairs,
    stated: found.stated.pairs,
    naming: labels.pairs,
    entries: found.entries.pairs,
    composed: found.composed.pairs,
    likenesses: packLikenesses(likenesses.map(({ pairs }) => pairs)),
    kinship: kinship.pairs,
    meaning: meaning.pairs,
  }
}

function shareCounts({ pairs, tally, ...counts }: CorpusCounts): CorpusCounts {
  const [passages, statements] = [tally.passages, tally.statements].map(inSharedMemory)
  return { ...counts, pairs: inSharedMemory(pairs), tally: { ...tally, passages, statements } }
}

function traitsOf(findings: Findings[], size: number): SignalTable {
  const traits = findings.flatMap(({ family, traits }) =>
    Object.entries(traits).map(([name, values]) => ({ name: `${family}.${name}`, values })),
  )
  const cells = new Uint8ClampedArray(size * traits.length)
  traits.forEach(({ values }, column) => {
    for (let term = 0; term < size; term++) cells[term * traits.length + column] = 255 * values[term]
  })
  return { names: traits.map(({ name }) => name), bytes: new Uint8Array(cells.buffer) }
}

function settingOf(
  { matchedBy, documents }: CorpusCounts,
  senses: TermSenses[],
  findings: Findings[],
  meaning: MeaningData,
): SignalTable {
  const size = senses.length
  const listed = senses.filter(({ own, head }) => own.length + head.length > 0)
  const figures = {
    terms: logScale(size, 2000),
    tags: +(matchedBy === 'tags' && documents > 0),
    hasDocuments: +(documents > 0),
    hasEncoder: +(meaning.labels.dimensions > 1),
    coherence: meaning.coherence,
    inDictionary: (4 * listed.length) / size,
    // Composition draws on both the corpus and the names, so neither can check it.
    ...agreements(
      findings.filter(({ family }) => family !== 'composition'),
      size,
    ),
  }
  const traits = Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name, [figure]]))
  return traitsOf([{ family: 'setting', traits, pairs: undefined }], 1)
}

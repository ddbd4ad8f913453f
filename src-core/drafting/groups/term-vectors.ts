import { definitionOf } from '../../dictionary/synset'
import { WordNet } from '../../dictionary/wordnet'
import type { Term } from '../../matching/term'
import type { Encoder } from '../../meaning/encoder'
import { addTo, normalise } from '../../meaning/vectors'
import type { JobContext } from '../../runtime/context'
import { singulars } from '../../terms/finding/lexicon'
import { loadTopicTable, wordsOf } from '../evidence/lexicon/topic-table'
import { dotsWith, highest, meanOf, rowsOf, spread } from './vector-sums'

export type DescribedTerm = Term & { definition?: string }

/**
 * A label says little, so other texts about a term are encoded too. A long list goes without: its terms have near
 * neighbours enough, and the time would show.
 */
const longestDescribed = 1500
const mostSynonyms = 250
const mostTopics = 600
/** A definition takes five times as long to encode as a label. */
const mostDefinitions = 60
/** What they count for beside the label. */
const synonymWeight = 0.5
const topicWeight = 0.45

export interface Describing {
  encoder: Encoder
  /** Whether WordNet may be consulted. */
  dictionary: boolean
  /** A label in English, where that can be had. */
  inEnglish?: (label: string) => string
  /** Reads English as it is. */
  plainEncoder: Encoder
}

/** A vector for each term, from its label, its first synonyms, the topics above it, and a definition. */
export async function encodeTerms(
  terms: DescribedTerm[],
  describing: Describing,
  context: JobContext,
): Promise<Float32Array[]> {
  const { encoder, plainEncoder, inEnglish } = describing
  const labels = terms.map(({ label }) => label)
  const vectors = rowsOf(await encoder.encode(labels), encoder.dimensions)
  if (terms.length > longestDescribed) return vectors

  const synonyms = await encodeEach(within(mostSynonyms, terms.map(synonymsOf)), encoder)
  synonyms.forEach(
    (own, term) => own.length > 0 && normalise(addTo(vectors[term], meanOf(own), synonymWeight)),
  )
  const topics = inEnglish ? within(mostTopics, await topicsAbove(labels.map(inEnglish), context)) : []
  const definitions = await definitionsOf(terms, topics, describing, context)
  const senses = [await encodeEach(topics, plainEncoder), await encodeEach(definitions, encoder)]
  const sample = spread(vectors, 200)
  const [above, defined] = senses.map((each) =>
    each.map((own, term) => (own.length > 0 ? likeliestSense(own, vectors[term], sample) : undefined)),
  )
  return vectors.map((vector, term) => {
    if (above[term]) addTo(vector, above[term], topicWeight)
    if (defined[term]) addTo(vector, defined[term])
    return normalise(vector)
  })
}

/** An acronym means little to the encoder. */
function synonymsOf({ synonyms }: Term): string[] {
  return synonyms
    .filter((synonym) => !/^\P{Ll}{2,6}s?$/u.test(synonym) || !/\p{Lu}/u.test(synonym))
    .slice(0, 3)
}

/** Each term's first text, then each one's second and so on, until there are `most` that differ. */
function within(most: number, texts: string[][]): string[][] {
  const kept = new Set<string>()
  for (let rank = 0; texts.some((own) => rank < own.length); rank++)
    for (const own of texts) if (rank < own.length && kept.size < most) kept.add(own[rank])
  return texts.map((own) => own.filter((text) => kept.has(text)))
}

async function encodeEach(texts: string[][], encoder: Encoder): Promise<Float32Array[][]> {
  const rows = rowsOf(await encoder.encode(texts.flat()), encoder.dimensions)
  return texts.map(({ length }) => rows.splice(0, length))
}

async function topicsAbove(labels: string[], context: JobContext): Promise<string[][]> {
  const table = await loadTopicTable(context)
  return labels.map((label) => {
    const topic = table.find(wordsOf(label))
    return topic?.parents.slice(0, 5).map((parent) => parent.label) ?? []
  })
}

/** A term's own, or WordNet's. Words with the fewest meanings come first: they are the rare ones, which an encoder knows least. */
async function definitionsOf(
  terms: DescribedTerm[],
  topics: string[][],
  { dictionary }: Describing,
  context: JobContext,
): Promise<string[][]> {
  const wordnet = dictionary ? await WordNet.load(context, ['noun']) : undefined
  const lookUp = (label: string): string[] =>
    [label, ...singulars(label.toLowerCase())]
      .map((form) => wordnet?.senses(form, 'noun').map(definitionOf) ?? [])
      .find((senses) => senses.length > 0) ?? []
  const senses = terms.map(({ label, definition }, term) =>
    definition ? [definition] : !topics[term]?.length ? lookUp(label) : [],
  )
  const texts = terms.map((): string[] => [])
  const order = terms.map((_, term) => term)
  order.sort((a, b) => senses[a].length - senses[b].length || terms[b].label.length - terms[a].label.length)
  let left = mostDefinitions
  for (const term of order) {
    const own = senses[term].slice(0, 3)
    if ((left -= own.length) >= 0)
      texts[term] = own.map((sense) => `${terms[term].label}: ${sense.split(' ').slice(0, 14).join(' ')}`)
  }
  return texts
}

/** The senses, weighted by how near they lie to other terms of the list. */
function likeliestSense(senses: Float32Array[], own: Float32Array, sample: Float32Array[]): Float32Array {
  if (senses.length === 1) return senses[0]
  const others = sample.filter((other) => other !== own)
  const sum = new Float32Array(own.length)
  for (const sense of senses) {
    const cosines = dotsWith(sense, others)
    const fit = highest(cosines, 6).reduce((total, at) => total + cosines[at] / 6, 0)
    addTo(sum, sense, Math.exp(fit / 0.07))
  }
  return normalise(sum)
}

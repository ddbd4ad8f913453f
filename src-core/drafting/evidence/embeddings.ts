import type { Term } from '../../matching/term'
import type { Encoder } from '../../meaning/encoder'
import type { Vectors } from '../../meaning/vectors'
import type { JobContext } from '../../runtime/context'
import { inSharedMemory } from '../../runtime/shared-memory'
import { loadSubjectHeadings } from '../../terms/subject-headings'
import { isFunctionWord, naturalOrder } from './lexicon/names'
import type { Model } from './model'
import { fitHeadingMap, type HeadingMap } from './signals/heading-map'

/** What the encoder says of a list. */
export interface Embeddings {
  labels: Vectors
  /** The distinct words of the labels, and by term the rows of its own. */
  words: Vectors
  wordsByTerm: number[][]
  headingMap: HeadingMap
}

const mostWords = 6

export function wordsOf({ label }: Term): string[] {
  const words =
    naturalOrder(label)
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  return words.filter((word) => !isFunctionWord(word)).slice(-mostWords)
}

/** All that `embedTerms` will ask of the encoder, for a caller that wants it done early. */
export function textsToEncode(terms: Term[]): string[] {
  return [...terms.map(({ label }) => label), ...new Set(terms.flatMap(wordsOf))]
}

export async function embedTerms(
  terms: Term[],
  encoder: Encoder,
  headingMap: HeadingMap,
): Promise<Embeddings> {
  const { dimensions } = encoder
  const texts = textsToEncode(terms)
  const { values } = inSharedMemory({ values: await encoder.encode(texts) })
  const rows = new Map(texts.slice(terms.length).map((word, row) => [word, row]))
  return {
    labels: { dimensions, values: values.subarray(0, terms.length * dimensions) },
    words: { dimensions, values: values.subarray(terms.length * dimensions) },
    wordsByTerm: terms.map((term) => wordsOf(term).map((word) => rows.get(word)!)),
    headingMap,
  }
}

/** The model has the maps of the encoders that Espalier offers. Another's is fitted once, and cached. */
export async function headingMapOf(encoder: Encoder, model: Model, context: JobContext): Promise<HeadingMap> {
  const key = `heading map ${encoder.id}`
  const known = model.headingMaps[encoder.id] ?? ((await context.cache?.get(key)) as HeadingMap | undefined)
  if (known) return known
  const fitted = await fitHeadingMap(await loadSubjectHeadings(context), encoder)
  await context.cache?.put(key, fitted)
  return fitted
}

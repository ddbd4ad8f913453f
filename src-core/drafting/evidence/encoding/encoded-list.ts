import type { Term } from '../../../matching/term'
import type { Encoder } from '../../../meaning/encoder'
import { dot, normalise, vectorAt, type Vectors } from '../../../meaning/vectors'
import type { JobContext } from '../../../runtime/context'
import { inSharedMemory, sharedArray } from '../../../runtime/shared-memory'
import { loadTopicFamilies } from '../lexicon/topic-table'
import type { Model } from '../model'
import { descending } from '../numbers'
import { applyMap, type HierarchyMaps } from './linear-map'
import { findNearest, type Nearest } from './nearest-task'
import { sumVectors } from './vector-sums'

/** A list in a sentence encoder's space, by term. With no encoder its vectors have no dimensions. */
export interface EncodedList {
  labels: Vectors
  mean: Float32Array
  /** Where its parent is expected, and how firmly: the length that this vector had. */
  predicted: Vectors
  firmness: Float32Array
  /** About 0 for an example, and up to 1 for a heading. */
  generality: Float32Array
  /** Its score in a softmax for being the root of the list. */
  rootScores: Float32Array
  encode(texts: string[]): Promise<Vectors>
  /** For a query of each term, the nearest of the most general terms. */
  nearestGeneral(queries: Vectors, count: number): Promise<Nearest>
}

/** Only so many terms are searched for each predicted parent. */
const mostGeneral = 2000
/** A user's own encoder learns from one family in so many, since it must encode them before its first draft. */
const familyStride = 4

export async function encodeList(
  terms: Term[],
  encoder: Encoder | undefined,
  maps: Model['maps'],
  context: JobContext,
): Promise<EncodedList> {
  const { length: size } = terms
  const dimensions = encoder?.dimensions ?? 0
  const encode = async (texts: string[]): Promise<Vectors> => ({
    dimensions,
    values: (await encoder?.encode(texts)) ?? new Float32Array(),
  })
  const labels = inSharedMemory(await encode(terms.map(({ label }) => label)))
  const mean = new Float32Array(dimensions)
  for (let at = 0; at < labels.values.length; at++) mean[at % dimensions] += labels.values[at] / size
  const predicted = { dimensions, values: sharedArray(Float32Array, size * dimensions) }
  const [firmness, generality, rootScores] = [0, 1, 2].map(() => new Float32Array(size))
  if (encoder) {
    const { parent, root } = maps[encoder.id] ?? (await ownMaps(encoder, context))
    applyMap(parent, labels, (term, outputs) => {
      const vector = outputs.subarray(0, dimensions)
      firmness[term] = Math.sqrt(dot(vector, vector))
      predicted.values.set(normalise(vector), term * dimensions)
      generality[term] = outputs[dimensions]
    })
    applyMap(root, { dimensions, values: normalise(mean.slice()) }, (_, outputs) => {
      for (let term = 0; term < size; term++) rootScores[term] = dot(vectorAt(labels, term), outputs)
    })
  }
  const general = descending(generality).slice(0, mostGeneral)
  const generalLabels = sumVectors(general.length, dimensions, (add, at) =>
    add(vectorAt(labels, general[at]), 1),
  )
  const nearestGeneral: EncodedList['nearestGeneral'] = (queries, count) =>
    findNearest(size, queries, generalLabels, general, count, context)
  return { labels, mean, predicted, firmness, generality, rootScores, encode, nearestGeneral }
}

/** The model has the maps of the encoders that Espalier offers. Another's are fitted once, and cached. */
async function ownMaps(encoder: Encoder, context: JobContext): Promise<HierarchyMaps> {
  const key = `hierarchy maps ${encoder.id}`
  const known = (await context.cache?.get(key)) as HierarchyMaps | undefined
  if (known) return known
  const { fitHierarchyMaps } = await import('./hierarchy-maps')
  const families = (await loadTopicFamilies(context)).filter((_, at) => at % familyStride === 0)
  const fitted = await fitHierarchyMaps([families], encoder)
  await context.cache?.put(key, fitted)
  return fitted
}

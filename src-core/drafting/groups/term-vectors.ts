import { definitionOf } from '../../dictionary/synset'
import { WordNet } from '../../dictionary/wordnet'
import type { Term } from '../../matching/term'
import type { Encoder } from '../../meaning/encoder'
import { dot, normalise } from '../../meaning/vectors'
import type { JobContext } from '../../runtime/context'
import { singulars } from '../../terms/finding/lexicon'
import { addTo, highest, meanOf, rowsOf, spread } from './vector-sums'

export type DescribedTerm = Term & { definition?: string }

/** A definition takes five times as long to encode as a label, so only so many are read. */
const mostDefinitions = 120
const mostSynonyms = 3000

/** A vector for each term, from its label and its first synonyms. */
export async function encodeTerms(terms: Term[], encoder: Encoder): Promise<Float32Array[]> {
  const each = Math.min(3, Math.floor(mostSynonyms / terms.length))
  // An acronym means little to the encoder.
  const names = terms.map(({ label, synonyms }) => [
    label,
    ...synonyms
      .filter((synonym) => !/^\P{Ll}{2,6}s?$/u.test(synonym) || !/\p{Lu}/u.test(synonym))
      .slice(0, each),
  ])
  const rows = rowsOf(await encoder.encode(names.flat()), encoder.dimensions)
  let end = 0
  return names.map(({ length }) => {
    const [label, ...synonyms] = rows.slice(end, (end += length))
    return length > 1 ? normalise(addTo(label.slice(), meanOf(synonyms), 0.5)) : label.slice()
  })
}

/**
 * In place: adds a definition to the vectors of the terms with the fewest meanings, which are the rare words that an
 * encoder knows least. It is the term's own, or with `dictionary` the one of WordNet's that best fits the list.
 */
export async function addDefinitions(
  terms: DescribedTerm[],
  vectors: Float32Array[],
  { encoder, dictionary }: { encoder: Encoder; dictionary: boolean },
  context: JobContext,
): Promise<void> {
  const wordnet = dictionary ? await WordNet.load(context, ['noun']) : undefined
  const lookUp = (label: string): string[] =>
    [label, ...singulars(label.toLowerCase())]
      .map((form) => wordnet?.senses(form, 'noun').map(definitionOf) ?? [])
      .find((senses) => senses.length > 0) ?? []
  let left = mostDefinitions
  const defined = terms
    .map(({ label, definition }, term) => ({
      term,
      label,
      senses: definition ? [definition] : lookUp(label),
    }))
    .filter(({ senses }) => senses.length > 0)
    .sort((a, b) => a.senses.length - b.senses.length || b.label.length - a.label.length)
    .map(({ term, label, senses }) => ({
      term,
      texts: senses.slice(0, 3).map((sense) => `${label}: ${sense.split(' ').slice(0, 14).join(' ')}`),
    }))
    .filter(({ texts }) => (left -= texts.length) >= 0)
  const rows = rowsOf(await encoder.encode(defined.flatMap(({ texts }) => texts)), encoder.dimensions)
  const sample = spread(vectors, 400)
  let end = 0
  const chosen = defined.map(({ term, texts }) => {
    const senses = rows.slice(end, (end += texts.length))
    const fits = senses.map((sense, rank) => {
      const cosines = sample.map((other) => (other === vectors[term] ? 0 : dot(sense, other)))
      return highest(cosines, 6).reduce((sum, at) => sum + cosines[at] / 6, -0.02 * rank)
    })
    return senses[highest(fits, 1)[0]]
  })
  defined.forEach(({ term }, at) => normalise(addTo(vectors[term], chosen[at])))
}

import { singular } from '../../counts/passages/word-codes'
import type { Term } from '../../matching/term'
import type { Encoder } from '../../meaning/encoder'
import type { ConceptId } from '../../taxonomy/model'
import type { Decisions } from '../decisions'
import { DotProducts } from './network/dot-products'
import { Accumulator } from './sparse/accumulator'
import { forEachCell } from './sparse/vector'

/** A list this short is drafted whole, and so is one with more undecided terms than this share. */
const [shortList, mostUndecided] = [1500, 0.02]
const [nearestByMeaning, nearestByWords] = [24, 12]

/**
 * The part of a large taxonomy on which to gather evidence for its few undecided concepts: those, the decided ones
 * that are most like them in meaning and in wording, and all that lies above these. It keeps the order given.
 */
export async function conceptsAround<Concept extends Term & { id: ConceptId }>(
  concepts: Concept[],
  { accepted, tops, placed }: Decisions,
  encoder?: Encoder,
): Promise<Concept[]> {
  const decided = new Set([...accepted.map(({ child }) => child), ...tops, ...placed])
  const undecided = [...concepts.keys()].filter((term) => !decided.has(concepts[term].id))
  if (
    concepts.length <= shortList ||
    undecided.length === 0 ||
    undecided.length > mostUndecided * concepts.length
  )
    return concepts

  const near = [...undecided, ...nearInWords(concepts, undecided)]
  if (encoder) near.push(...(await nearInMeaning(concepts, undecided, encoder)))
  const parents = new Map<ConceptId, ConceptId[]>()
  for (const { child, parent } of accepted)
    if (!parents.get(child)?.push(parent)) parents.set(child, [parent])
  const chosen = new Set(near.map((term) => concepts[term].id))
  for (const id of chosen) for (const parent of parents.get(id) ?? []) chosen.add(parent)
  return concepts.filter(({ id }) => chosen.has(id))
}

async function nearInMeaning(terms: Term[], wanted: number[], encoder: Encoder): Promise<number[]> {
  const { dimensions } = encoder
  const encode = (some: Term[]): Promise<Float32Array> => encoder.encode(some.map(({ label }) => label))
  const products = new DotProducts({ dimensions, values: await encode(terms) })
  const queries = { dimensions, values: await encode(wanted.map((term) => terms[term])) }
  const scores = new Accumulator(terms.length)
  const found: number[] = []
  products.forEach(queries, [0, wanted.length], (_, cosines) => {
    cosines.forEach((cosine, term) => scores.add(term, cosine))
    forEachCell(scores.take(nearestByMeaning + 1), (term) => found.push(term))
  })
  return found
}

/** A label scores by how much of it the wanted label holds, so that "cheese" comes before "blue cheese sauce". */
function nearInWords(terms: Term[], wanted: number[]): number[] {
  const words = terms.map(
    ({ label }) =>
      label
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]{3,}/gu)
        ?.map(singular) ?? [],
  )
  const users = new Map(wanted.flatMap((term) => words[term].map((word) => [word, [] as number[]])))
  words.forEach((own, term) => own.forEach((word) => users.get(word)?.push(term)))
  const scores = new Accumulator(terms.length)
  const found: number[] = []
  for (const term of wanted) {
    for (const word of words[term]) {
      const others = users.get(word)!
      for (const other of others)
        scores.add(other, Math.log(1 + terms.length / others.length) / words[other].length)
    }
    forEachCell(scores.take(nearestByWords + 1), (other) => found.push(other))
  }
  return found
}

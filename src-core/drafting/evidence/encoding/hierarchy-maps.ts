import { range, shuffler } from 'd3-array'
import { relations, type Synset } from '../../../dictionary/synset'
import type { WordNet } from '../../../dictionary/wordnet'
import type { Encoder } from '../../../meaning/encoder'
import { vectorAt, type Vectors } from '../../../meaning/vectors'
import type { SubjectHeading } from '../../../terms/subject-headings'
import { topicsAround, TopicTable, type Topic } from '../lexicon/topic-table'
import { DotProducts } from '../network/dot-products'
import { descending } from '../numbers'
import { fitMap, batchSize, type Minibatch } from './fit-map'
import type { HierarchyMaps } from './linear-map'
import { sumVectors } from './vector-sums'

type VectorOf = (label: string) => Float32Array

const [mostExamples, likeFamilies] = [12, 40]
const [fewestInBranch, mostInBranch] = [12, 60]
/** WordNet's categories of animals, places, people and plants, which are mostly names. */
const namedCategories = [5, 15, 18, 20]

/** Learns from each table of families where parents and roots lie in an encoder's space. */
export async function fitHierarchyMaps(tables: SubjectHeading[][], encoder: Encoder): Promise<HierarchyMaps> {
  const { dimensions } = encoder
  const families = tables.flat()
  const labels = [...new Set(families.flatMap(({ label, examples }) => [label, ...examples]))]
  const vectors = { dimensions, values: await encoder.encode(labels, 'Preparing the sentence encoder') }
  const byLabel = new Map(labels.map((label, row) => [label, vectorAt(vectors, row)]))
  const vectorOf: VectorOf = (label) => byLabel.get(label)!
  const topics = tables.flatMap((table) => new TopicTable(table).topics)
  const steps = Math.ceil(families.length / 5)
  return {
    parent: fitMap(dimensions, steps, parentBatches(families, vectorOf, dimensions)),
    root: fitMap(dimensions, steps, rootBatches(topics, vectorOf)),
  }
}

/** WordNet's common nouns, each with some of its kinds. */
export function wordNetFamilies(wordnet: WordNet): SubjectHeading[] {
  const reached = new Set(wordnet.senses('entity', 'noun'))
  const isCommon = ({ category, words }: Synset): boolean =>
    !namedCategories.includes(category) && !/^\p{Lu}/u.test(words[0])
  const families: SubjectHeading[] = []
  for (const synset of reached) {
    const kinds = wordnet.follow(synset, relations.hyponym)
    for (const kind of kinds) reached.add(kind)
    const examples = kinds.filter(isCommon).map(({ words }) => words[0])
    if (examples.length >= 4)
      families.push({ label: synset.words[0], examples: examples.slice(0, mostExamples) })
  }
  return families
}

/** An example must tell its heading from its siblings and from the headings of like families, as it must on a list. */
function parentBatches(
  families: SubjectHeading[],
  vectorOf: VectorOf,
  dimensions: number,
): (random: () => number) => Minibatch {
  const centres: Vectors = sumVectors(families.length, dimensions, (add, at) => {
    const { label, examples } = families[at]
    add(vectorOf(label), 1)
    for (const example of examples) add(vectorOf(example), 1 / examples.length)
  })
  const alike: number[][] = []
  new DotProducts(centres).forEach(centres, [0, families.length], (_, cosines) => {
    alike.push(descending(cosines).slice(0, likeFamilies))
  })
  return (random) => {
    const chosen = range(6).flatMap(() => shuffler(random)([...anyOf(alike, random)]).slice(0, 8))
    const places = new Map<string, number>()
    const placeOf = (label: string): number => places.get(label) ?? places.set(label, places.size).size - 1
    const queries: Minibatch['queries'] = []
    for (const family of new Set(chosen)) {
      const { label, examples } = families[family]
      if (queries.length + examples.length >= batchSize) break
      // A heading is one among many examples, so a high level is needed for headings to come out near 1.
      queries.push({ vector: vectorOf(label), level: 2 })
      for (const example of examples.filter((each) => each !== label))
        queries.push({
          vector: vectorOf(example),
          answer: placeOf(label),
          ignored: placeOf(example),
          level: 0,
        })
    }
    return { queries, keys: [...places.keys()].map(vectorOf) }
  }
}

/** The mean of a branch must tell its root from all that lies below it. */
function rootBatches(topics: Topic[], vectorOf: VectorOf): (random: () => number) => Minibatch {
  const branches = topics
    .map((topic) =>
      [...topicsAround(topic, 'children', 3).keys()].slice(0, 400).map(({ label }) => vectorOf(label)),
    )
    .filter(({ length }) => length > fewestInBranch)
  return (random) => {
    const batch: Minibatch = { queries: [], keys: [] }
    while (batch.keys.length + mostInBranch <= batchSize) {
      const [root, ...below] = anyOf(branches, random)
      const listed = [
        root,
        ...shuffler(random)(below).slice(0, fewestInBranch + (mostInBranch - fewestInBranch) * random() ** 2),
      ]
      const { values } = sumVectors(1, root.length, (add) => listed.forEach((vector) => add(vector, 1)))
      batch.queries.push({ vector: values, answer: batch.keys.length })
      batch.keys.push(...listed)
    }
    return batch
  }
}

const anyOf = <Item>(items: Item[], random: () => number): Item => items[Math.floor(random() * items.length)]

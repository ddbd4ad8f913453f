import { range, shuffler } from 'd3-array'
import { relations, type Synset } from '../../../dictionary/synset'
import type { WordNet } from '../../../dictionary/wordnet'
import type { Encoder } from '../../../meaning/encoder'
import { vectorAt, type Vectors } from '../../../meaning/vectors'
import { topicsAround, TopicTable, type Topic, type TopicFamily } from '../lexicon/topic-table'
import { DotProducts } from '../network/dot-products'
import { descending } from '../numbers'
import { fitMap, lessonSize, type Lesson } from './fit-map'
import type { HierarchyMaps } from './linear-map'
import { sumVectors } from './vector-sums'

type VectorOf = (label: string) => Float32Array

const [mostMembers, likeFamilies] = [12, 40]
const [fewestInBranch, mostInBranch] = [12, 60]
/** WordNet's categories of animals, places, people and plants, which are mostly names. */
const namedCategories = [5, 15, 18, 20]

/** Learns from each table of families where parents and roots lie in an encoder's space. */
export async function fitHierarchyMaps(tables: TopicFamily[][], encoder: Encoder): Promise<HierarchyMaps> {
  const { dimensions } = encoder
  const families = tables.flat()
  const labels = [...new Set(families.flatMap(({ label, members }) => [label, ...members]))]
  const vectors = { dimensions, values: await encoder.encode(labels, 'Preparing the sentence encoder') }
  const byLabel = new Map(labels.map((label, row) => [label, vectorAt(vectors, row)]))
  const vectorOf: VectorOf = (label) => byLabel.get(label)!
  const topics = tables.flatMap((table) => new TopicTable(table).topics)
  const steps = Math.ceil(families.length / 5)
  return {
    parent: fitMap(dimensions, steps, parentLessons(families, vectorOf, dimensions)),
    root: fitMap(dimensions, steps, rootLessons(topics, vectorOf)),
  }
}

/** WordNet's common nouns, each with some of its kinds. */
export function wordNetFamilies(wordnet: WordNet): TopicFamily[] {
  const reached = new Set(wordnet.senses('entity', 'noun'))
  const isCommon = ({ category, words }: Synset): boolean =>
    !namedCategories.includes(category) && !/^\p{Lu}/u.test(words[0])
  const families: TopicFamily[] = []
  for (const synset of reached) {
    const kinds = wordnet.follow(synset, relations.hyponym)
    for (const kind of kinds) reached.add(kind)
    const members = kinds.filter(isCommon).map(({ words }) => words[0])
    if (members.length >= 4) families.push({ label: synset.words[0], members: members.slice(0, mostMembers) })
  }
  return families
}

/** A member must tell its heading from its siblings and from the headings of like families, as it must on a list. */
function parentLessons(
  families: TopicFamily[],
  vectorOf: VectorOf,
  dimensions: number,
): (random: () => number) => Lesson {
  const centres: Vectors = sumVectors(families.length, dimensions, (add, at) => {
    const { label, members } = families[at]
    add(vectorOf(label), 1)
    for (const member of members) add(vectorOf(member), 1 / members.length)
  })
  const alike: number[][] = []
  new DotProducts(centres).forEach(centres, [0, families.length], (_, cosines) => {
    alike.push(descending(cosines).slice(0, likeFamilies))
  })
  return (random) => {
    const chosen = range(6).flatMap(() => shuffler(random)([...anyOf(alike, random)]).slice(0, 8))
    const places = new Map<string, number>()
    const placeOf = (label: string): number => places.get(label) ?? places.set(label, places.size).size - 1
    const queries: Lesson['queries'] = []
    for (const family of new Set(chosen)) {
      const { label, members } = families[family]
      if (queries.length + members.length >= lessonSize) break
      // A heading is one among many members, so a high level is needed for headings to come out near 1.
      queries.push({ vector: vectorOf(label), level: 2 })
      for (const member of members.filter((each) => each !== label))
        queries.push({ vector: vectorOf(member), answer: placeOf(label), ignored: placeOf(member), level: 0 })
    }
    return { queries, keys: [...places.keys()].map(vectorOf) }
  }
}

/** The mean of a branch must tell its root from all that lies below it. */
function rootLessons(topics: Topic[], vectorOf: VectorOf): (random: () => number) => Lesson {
  const branches = topics
    .map((topic) =>
      [...topicsAround(topic, 'children', 3).keys()].slice(0, 400).map(({ label }) => vectorOf(label)),
    )
    .filter(({ length }) => length > fewestInBranch)
  return (random) => {
    const lesson: Lesson = { queries: [], keys: [] }
    while (lesson.keys.length + mostInBranch <= lessonSize) {
      const [root, ...below] = anyOf(branches, random)
      const listed = [
        root,
        ...shuffler(random)(below).slice(0, fewestInBranch + (mostInBranch - fewestInBranch) * random() ** 2),
      ]
      const { values } = sumVectors(1, root.length, (add) => listed.forEach((vector) => add(vector, 1)))
      lesson.queries.push({ vector: values, answer: lesson.keys.length })
      lesson.keys.push(...listed)
    }
    return lesson
  }
}

const anyOf = <Item>(items: Item[], random: () => number): Item => items[Math.floor(random() * items.length)]

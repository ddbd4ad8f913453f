import { dot, vectorAt as rowAt, type Vectors } from '../../../meaning/vectors'
import type { EncodedList } from '../encoding/encoded-list'
import { cosine, sumVectors } from '../encoding/vector-sums'
import { contentSpellings, leadingNames, type Name } from '../lexicon/names'
import { topicsAround, type Topic, type TopicTable } from '../lexicon/topic-table'
import { logScale, standardScores } from '../numbers'
import type { Family } from '../signals/family'
import { received, RelationReader } from '../signals/relation'
import { Accumulator } from '../sparse/accumulator'
import { vectorAt, type Table } from '../sparse/table'

/** What is known to lie above each term: the meaning of those labels, and how surely they are about the term. */
interface Broader {
  vectors: Vectors
  trust: Float32Array
}

interface TopicData extends Record<'inTable' | 'inDictionary', Broader> {
  labels: Vectors
  above: Table
}

const mostBroader = 3

/**
 * What the table of topics and WordNet have above a term. The encoder compares those labels with the list's, so that
 * "racket sports" speaks for "ball games" though the two share no word.
 */
export const topics: Family<TopicData> = {
  name: 'topics',
  async analyse({ size, names, meanings, senses, lexicons, encoded }) {
    const { labels } = encoded
    const matches = names.byTerm.map((own) => matchOf(own, lexicons.topics))
    const inTable = await encodeBroader(
      encoded,
      matches.map(({ topic, trust }) => ({ trust, labels: topic?.parents.map(({ label }) => label) ?? [] })),
    )
    const inDictionary = await encodeBroader(
      encoded,
      senses.map(({ own, head }) => {
        const sense = own[0] ?? head[0]
        const above = sense ? meanings.ancestry(sense.meaning).filter(({ steps }) => steps === 1) : []
        return { trust: own[0]?.weight ?? 0.5, labels: above.map(({ meaning }) => meaning.synset.words[0]) }
      }),
    )
    const termsByTopic = new Map<Topic, number[]>()
    matches.forEach(({ topic, isWhole }, term) => {
      if (isWhole && !termsByTopic.get(topic!)?.push(term)) termsByTopic.set(topic!, [term])
    })
    const sums = new Accumulator(size)
    const above = sums.tabulate(size, 12, (term) => {
      const { topic, trust } = matches[term]
      for (const [each, steps] of topic ? topicsAround(topic, 'parents', 3) : [])
        for (const other of termsByTopic.get(each) ?? [])
          sums.raise(other, steps && trust * 0.6 ** (steps - 1))
      sums.drop(term)
    })
    const both = sumVectors(size, labels.dimensions, (add, term) => {
      for (const { vectors, trust } of [inTable, inDictionary]) add(rowAt(vectors, term), trust[term])
    })
    const nearest = await encoded.nearestGeneral(both, 6)
    const parents = sums.tabulate(size, 10, (term) => {
      sums.addAll(vectorAt(above, term), 0.6)
      sums.addAll(vectorAt(nearest.ranks, term), 0.6 * nearest.best[term] ** 2)
    })
    const ofAll = sumVectors(1, labels.dimensions, (add) =>
      matches.forEach((_, term) => add(rowAt(both, term), 1)),
    )
    const coverage = received(above).map((amount) => Math.sqrt(amount / size))
    return {
      listSignals: {
        // The share of the terms that the table has.
        known: Math.sqrt(matches.filter(({ isWhole }) => isWhole).length / size),
      },
      termSignals: {
        // The table has its name, or for less a part of it.
        known: matches.map(({ trust }) => trust),
        // How many topics the table has directly below it.
        breadth: matches.map(({ topic, isWhole }) => (isWhole ? logScale(topic!.children.length, 40) : 0)),
        // The share of the list that the table has below it.
        coverage,
        // Its cosine with all that is known to lie above the list's terms, as a z-score.
        fitsAll: standardScores(coverage.map((_, term) => cosine(labels, term, ofAll, 0))),
        // The cosine of what is known to lie above it with the nearest term.
        best: nearest.best,
      },
      suggestions: { parents, trust: 0.9 },
      generality: [coverage],
      data: { labels, inTable, inDictionary, above },
    }
  },
  reader({ labels, inTable, inDictionary, ...data }) {
    const above = new RelationReader(data.above)
    const fit = ({ vectors, trust }: Broader, child: number, parent: number): number =>
      trust[child] && Math.sqrt(trust[child]) * cosine(vectors, child, labels, parent)
    return {
      focus: (child) => above.focus(child),
      write(child, parent, row) {
        // The table has the parent above the child, the nearer the better.
        row.put('above', above.up[parent])
        // It has the child above the parent.
        row.put('below', above.down[parent])
        // It leads to the parent through a third term.
        row.put('throughOthers', above.throughOthers[parent])
        // The parent's cosine with what the table has above the child.
        row.putWithBest('inTable', fit(inTable, child, parent))
        // The child's cosine with what it has above the parent.
        row.put('reverseInTable', fit(inTable, parent, child))
        // The parent's cosine with what WordNet has above the child.
        row.putWithBest('inDictionary', fit(inDictionary, child, parent))
        // The cosine of what the table has above each.
        row.put(
          'sameFamily',
          inTable.trust[child] * inTable.trust[parent] &&
            cosine(inTable.vectors, child, inTable.vectors, parent),
        )
      },
    }
  },
}

/** The topic that one of a term's names is, or else the longest in its label, the last of equals. */
function matchOf(names: Name[], table: TopicTable): { topic?: Topic; trust: number; isWhole: boolean } {
  for (const name of names.slice(0, leadingNames)) {
    const topic = name.isAcronym && name.origin !== 'label' ? undefined : table.find(name.spellings)
    if (topic) return { topic, trust: name.origin === 'label' ? 1 : 0.8, isWhole: true }
  }
  const words = contentSpellings(names[0]).slice(0, 8)
  for (let length = words.length - 1; length > 0; length--) {
    for (let end = words.length; end >= length; end--) {
      const topic = table.find(words.slice(end - length, end))
      if (topic) return { topic, trust: (0.9 * length) / words.length, isWhole: false }
    }
  }
  return { trust: 0, isWhole: false }
}

/** Of a word with several meanings, those count most that suit the list. */
async function encodeBroader(
  { encode, mean }: EncodedList,
  byTerm: { labels: string[]; trust: number }[],
): Promise<Broader> {
  const texts = [...new Set(byTerm.flatMap(({ labels }) => labels.slice(0, mostBroader)))]
  const encoded = await encode(texts)
  const vectorsByText = new Map(texts.map((text, row) => [text, rowAt(encoded, row)]))
  return {
    vectors: sumVectors(byTerm.length, encoded.dimensions, (add, term) => {
      for (const vector of byTerm[term].labels.slice(0, mostBroader).map((text) => vectorsByText.get(text)!))
        add(vector, Math.exp(15 * dot(vector, mean)))
    }),
    trust: Float32Array.from(byTerm, ({ labels, trust }) => (labels.length > 0 ? trust : 0)),
  }
}

import { dot, normalise, vectorAt as rowAt, type Vectors } from '../../../meaning/vectors'
import type { JobContext } from '../../../runtime/context'
import { sharedArray } from '../../../runtime/shared-memory'
import { mapOnThreads, rangesOf } from '../../../runtime/threads'
import type { Embeddings } from '../embeddings'
import { descending, logScale, shareOfMax, standardScores } from '../numbers'
import { Accumulator } from '../sparse/accumulator'
import { byRow, createTable, vectorAt, type Table } from '../sparse/table'
import { bestWeight, forEachCell, totalWeight } from '../sparse/vector'
import type { Findings, Reader } from './family'
import { applyHeadingMap } from './heading-map'
import { nearestTask, type NearestSetup } from './nearest-task'
import { linkWeight, received } from './relation'

const family = 'meaning'
const mostGeneral = 2000

export interface MeaningData extends Omit<Embeddings, 'headingMap'> {
  centred: Vectors
  predicted: Vectors
  predictedCentred: Vectors
  cluster: Vectors
  generality: Float32Array
  near: Search
  above: Search
  coherence: number
}
type Search = Pick<NearestSetup, 'nearest' | 'means' | 'deviations'> & { ranks: Table }

export function noEmbeddings(size: number): Embeddings {
  const zeros = (rows: number): Vectors => ({ dimensions: 1, values: new Float32Array(rows) })
  const headingMap = { weights: new Int8Array(2), steps: new Float32Array(2), biases: new Float32Array(2) }
  return {
    labels: zeros(size),
    words: zeros(0),
    wordsByTerm: Array.from({ length: size }, () => []),
    headingMap,
  }
}

function meanOf({ values, dimensions }: Vectors): Float32Array {
  const mean = new Float32Array(dimensions)
  for (let at = 0; at < values.length; at += dimensions)
    for (let each = 0; each < dimensions; each++)
      mean[each] += (values[at + each] * dimensions) / values.length
  return mean
}

function mapRows(
  { dimensions }: Vectors,
  size: number,
  fill: (row: Float32Array, term: number) => void,
): Vectors {
  const made = { dimensions, values: sharedArray(Float32Array, size * dimensions) }
  for (let term = 0; term < size; term++) {
    fill(rowAt(made, term), term)
    normalise(rowAt(made, term))
  }
  return made
}

function addTo(sum: Float32Array, row: Float32Array, scale: number): void {
  for (let at = 0; at < sum.length; at++) sum[at] += scale * row[at]
}

export async function findMeaning(
  embeddings: Embeddings,
  context: JobContext,
): Promise<Findings<MeaningData>> {
  const { labels, words, wordsByTerm, headingMap } = embeddings
  const size = wordsByTerm.length
  const isKnown = labels.dimensions > 1
  const { predicted, generality } = applyHeadingMap(headingMap, labels)
  const [mean, predictedMean] = [labels, predicted].map(meanOf)
  const centre = (vectors: Vectors, middle: Float32Array): Vectors =>
    mapRows(vectors, size, (row, term) => {
      row.set(rowAt(vectors, term))
      addTo(row, middle, -1)
    })
  const [centred, predictedCentred] = [centre(labels, mean), centre(predicted, predictedMean)]
  const sums = new Accumulator(size)
  const search = async (queries: Vectors, among: Vectors, terms: number[], room: number): Promise<Search> => {
    const [means, deviations] = [0, 1].map(() => sharedArray(Float32Array, size))
    const targets = mapRows(among, terms.length, (row, at) => row.set(rowAt(among, terms[at])))
    const found = { nearest: createTable(size, room), means, deviations }
    const setup = { queries, targets, targetTerms: Int32Array.from(terms), ...found }
    if (isKnown) await mapOnThreads(context, nearestTask, setup, rangesOf(size, 256))
    const ranks = sums.tabulate(size, room, (term) => {
      let rank = 0
      forEachCell(vectorAt(found.nearest, term), (other) => sums.add(other, 1 / Math.sqrt(++rank)))
    })
    return { ...found, ranks }
  }
  const near = await search(centred, centred, [...wordsByTerm.keys()], 24)
  const above = await search(predicted, labels, descending(generality).slice(0, mostGeneral), 12)
  const cluster = mapRows(labels, size, (row, term) => {
    forEachCell(
      vectorAt(near.ranks, term),
      (other, weight) => weight > 0.3 && addTo(row, rowAt(centred, other), weight),
    )
  })
  const squared = (table: Table): Table =>
    sums.tabulate(size, 24, (term) =>
      forEachCell(vectorAt(table, term), (id, weight) => sums.add(id, weight * weight)),
    )
  const byTerm = (measure: (term: number) => number): Float32Array =>
    new Float32Array(size).map((_, term) => measure(term))
  const centrality = byTerm((term) => dot(rowAt(labels, term), mean))
  const likelyParent = byTerm((term) => dot(rowAt(labels, term), predictedMean))
  const [hubness, parentHubness] = [near, above].map(({ ranks }) => received(squared(ranks)))
  const suggestions = sums.tabulate(size, 12, (term) => {
    sums.addAll(vectorAt(above.ranks, term), 0.5)
    forEachCell(vectorAt(near.ranks, term), (other, weight) =>
      sums.add(other, weight * Math.min(0.6, 0.15 + generality[other] - generality[term])),
    )
  })
  return {
    family,
    traits: {
      generality: generality.map((value) => 0.15 + 0.7 * value),
      generalityScore: standardScores(generality),
      centralityScore: standardScores(centrality),
      labelCentrality: shareOfMax(centrality),
      likelyParentScore: standardScores(likelyParent),
      likelyParentOfAll: shareOfMax(likelyParent).map((share) => Math.max(0, share) ** 2),
      hubness: hubness.map((amount) => logScale(amount, 30)),
      parentHubness: parentHubness.map((amount) => logScale(amount, 100)),
      parentHubnessOfAll: shareOfMax(parentHubness),
      nearest: byRow(near.nearest, (own) => bestWeight(own) - 1),
      density: byRow(near.nearest, (own) => (2 * totalWeight(own)) / (own.end - own.start) - 1.8),
      bestPredicted: byRow(above.nearest, (own) => bestWeight(own) - 1),
      ownHeading: byTerm((term) => dot(rowAt(labels, term), rowAt(predicted, term))),
    },
    leads: { parents: suggestions, trust: 0.9 },
    neighbours: [near.ranks],
    pairs: {
      ...{
        labels,
        words,
        wordsByTerm,
        centred,
        predicted,
        predictedCentred,
        cluster,
        generality,
        near,
        above,
      },
      coherence: Math.sqrt(dot(mean, mean)),
    },
  }
}

export function readMeaning(data: MeaningData): Reader {
  const {
    labels,
    words,
    wordsByTerm,
    centred,
    predicted,
    predictedCentred,
    cluster,
    generality,
    near,
    above,
  } = data
  const cosine = (a: Vectors, rowA: number, b: Vectors, rowB: number): number =>
    dot(rowAt(a, rowA), rowAt(b, rowB))
  return {
    family,
    focus() {},
    write(child, parent, row) {
      const likeness = cosine(centred, child, centred, parent)
      const expected = cosine(predicted, child, labels, parent)
      const reverse = cosine(predicted, parent, labels, child)
      row.putWithBest('cosine', cosine(labels, child, labels, parent))
      row.putWithBest('centred', 0.25 + 0.75 * likeness)
      row.put('score', 0.2 + (likeness - near.means[child]) / near.deviations[child] / 10)
      row.put('reverseScore', 0.2 + (likeness - near.means[parent]) / near.deviations[parent] / 10)
      row.put('rank', linkWeight(near.ranks, child, parent))
      row.put('reverseRank', linkWeight(near.ranks, parent, child))
      row.putWithBest('predicted', expected)
      row.put('predictedScore', 0.2 + (expected - above.means[child]) / above.deviations[child] / 8)
      row.put('broader', linkWeight(above.ranks, child, parent))
      row.put('direction', 0.5 + 1.5 * (expected - reverse))
      row.putWithBest('predictedCentred', 0.3 + cosine(predictedCentred, child, centred, parent))
      row.put('sameHeading', 0.3 + 0.7 * cosine(predictedCentred, child, predictedCentred, parent))
      row.putWithBest('cluster', 0.3 + 0.8 * cosine(cluster, child, centred, parent))
      row.put('sameCluster', 0.3 + 0.7 * cosine(cluster, child, cluster, parent))
      row.put('generalityGap', 0.5 + 0.5 * (generality[parent] - generality[child]))
      const [own, theirs] = [wordsByTerm[child], wordsByTerm[parent]]
      const back = own.map(() => 0)
      let [sum, weakest, best, last, whole] = [0, 1, 0, 0, 1]
      for (const word of theirs) {
        best = 0
        own.forEach((other, at) => {
          last = cosine(words, word, words, other)
          best = Math.max(best, last)
          back[at] = Math.max(back[at], last)
        })
        sum += best
        weakest = Math.min(weakest, best)
        whole = Math.min(whole, cosine(words, word, labels, child))
      }
      row.putWithBest('words', sum / theirs.length)
      row.putWithBest('wordsWeakest', theirs.length && weakest)
      row.put('wordsHead', best)
      row.put('wordsHeads', last)
      row.put('wordsReverse', back.reduce((a, b) => a + b, 0) / own.length)
      row.put('wordsReverseWeakest', own.length && Math.min(...back))
      row.putWithBest('wordsInLabel', theirs.length && whole)
      row.putWithBest('wordsAsLabel', Math.max(0, ...own.map((word) => cosine(words, word, labels, parent))))
    },
  }
}

import { dot, normalise, vectorAt as rowAt, type Vectors } from '../../../meaning/vectors'
import type { Term } from '../../../matching/term'
import type { Encoder } from '../../../meaning/encoder'
import { inSharedMemory, sharedArray } from '../../../runtime/shared-memory'
import { descending, logScale, shareOfMax, standardScores } from '../numbers'
import type { Family } from '../signals/family'
import { linkWeight, received } from '../signals/relation'
import { Accumulator } from '../sparse/accumulator'
import { vectorAt } from '../sparse/table'
import { forEachCell } from '../sparse/vector'
import { applyHeadingMap } from './heading-map'
import { findNearest, type Nearest } from './nearest-task'

interface EncoderData {
  labels: Vectors
  /** The labels less their mean, which brings out what tells the terms of this list apart. */
  centred: Vectors
  /** Where the heading map expects each term's parent. */
  predicted: Vectors
  /** The mean of each term's nearest neighbours, centred. */
  cluster: Vectors
  generality: Float32Array
  /** The terms nearest each term, and those nearest its predicted parent. */
  near: Nearest
  broader: Nearest
}

export async function encodeLabels(terms: Term[], { encode, dimensions }: Encoder): Promise<Vectors> {
  return inSharedMemory({ dimensions, values: await encode(terms.map(({ label }) => label)) })
}

/** Only so many of the most general terms are compared with each predicted parent. */
const mostGeneral = 2000

/** What the labels mean to a sentence encoder. The signals are made of cosines, so one network serves any encoder. */
export const encoder: Family<EncoderData> = {
  name: 'encoder',
  async analyse({ size, encoded }, _, context) {
    const labels = encoded?.labels ?? { dimensions: 0, values: new Float32Array() }
    const { predicted, generality } = encoded
      ? applyHeadingMap(encoded.headingMap, labels)
      : { predicted: labels, generality: new Float32Array(size) }
    const rowsOf = (count: number, fill: (add: Add, row: number) => void): Vectors =>
      unitSums(count, labels.dimensions, fill)
    const [mean, meanPredicted] = [labels, predicted].map((vectors) => {
      const sum = new Float32Array(vectors.dimensions)
      for (let term = 0; term < size; term++) addTo(sum, rowAt(vectors, term), 1 / size)
      return sum
    })
    const centred = rowsOf(size, (add, term) => {
      add(rowAt(labels, term), 1)
      add(mean, -1)
    })
    const general = descending(generality).slice(0, mostGeneral)
    const generalLabels = rowsOf(general.length, (add, at) => add(rowAt(labels, general[at]), 1))
    const near = await findNearest(size, centred, centred, [...generality.keys()], 24, context)
    const broader = await findNearest(size, predicted, generalLabels, general, 12, context)
    const cluster = rowsOf(size, (add, term) =>
      forEachCell(
        vectorAt(near.ranks, term),
        (other, rank) => rank > 0.3 && add(rowAt(centred, other), rank),
      ),
    )

    const sums = new Accumulator(size)
    const parents = sums.tabulate(size, 12, (term) => {
      sums.addAll(vectorAt(broader.ranks, term), 0.5)
      forEachCell(vectorAt(near.ranks, term), (other, rank) =>
        sums.add(other, rank * Math.min(0.6, 0.15 + generality[other] - generality[term])),
      )
    })
    const cosinesWith = (other: (term: number) => Float32Array): Float32Array =>
      generality.map((_, term) => dot(rowAt(labels, term), other(term)))
    const [centrality, headingOfAll] = [cosinesWith(() => mean), cosinesWith(() => meanPredicted)]
    const headingShare = shareOfMax(headingOfAll).map((share) => Math.max(0, share) ** 2)
    const broaderThan = received(broader.ranks)
    return {
      listSignals: {
        // How much the terms are about one subject: the length of their mean vector.
        coherence: Math.sqrt(dot(mean, mean)),
      },
      termSignals: {
        // How much it reads like a subject heading.
        generality: generality.map((value) => 0.15 + 0.7 * value),
        // The same, as a z-score on the list.
        generalityScore: standardScores(generality),
        // Its cosine with the mean of the list, as a z-score.
        centrality: standardScores(centrality),
        // Its cosine with the mean of the predicted parents, as a z-score.
        headingOfAll: standardScores(headingOfAll),
        // The same, as a share of the largest.
        headingShare,
        // How often it is another term's near neighbour.
        hubness: received(near.ranks).map((amount) => logScale(amount, 60)),
        // How often it is near another's predicted parent, as a share of the most for any term.
        broaderShare: shareOfMax(broaderThan),
        // The same, as a share of the list.
        coverage: broaderThan.map((amount) => Math.sqrt(amount / size)),
        // Its cosine with its nearest neighbour.
        nearest: near.best,
        // The mean cosine of its nearest neighbours.
        density: near.density.map((cosine) => 0.2 + 2 * cosine),
        // The cosine of its predicted parent with the nearest term.
        bestBroader: broader.best,
        // Its cosine with its own predicted parent, which is high for a heading.
        ownHeading: cosinesWith((term) => rowAt(predicted, term)),
      },
      suggestions: { parents, trust: 0.9 },
      // Twice, since it knows more of likeness than any other one family.
      neighbours: [near.ranks, near.ranks],
      generality: [shareOfMax(centrality), headingShare, shareOfMax(broaderThan)],
      data: { labels, centred, predicted, cluster, generality, near, broader },
    }
  },
  reader: ({ labels, centred, predicted, cluster, generality, near, broader }) => ({
    focus() {},
    write(child, parent, row) {
      const likeness = cosine(centred, child, centred, parent)
      const expected = cosine(predicted, child, labels, parent)
      // The cosine of the two labels.
      row.putWithBest('cosine', cosine(labels, child, labels, parent))
      // The same, centred on the list.
      row.putWithBest('centred', 0.25 + 0.75 * likeness)
      // The centred cosine as a z-score among the child's.
      row.put('score', 0.2 + (likeness - near.mean[child]) / near.deviation[child] / 10)
      // How high the parent ranks among the child's neighbours.
      row.put('rank', linkWeight(near.ranks, child, parent))
      // How high the child ranks among the parent's.
      row.put('reverseRank', linkWeight(near.ranks, parent, child))
      // The parent's cosine with the child's predicted parent.
      row.putWithBest('predicted', expected)
      // How high the parent ranks by that cosine.
      row.put('broader', linkWeight(broader.ranks, child, parent))
      // How much better it fits as the parent than as the child.
      row.put('direction', 0.5 + 1.5 * (expected - cosine(predicted, parent, labels, child)))
      // The parent's cosine with the child's neighbours.
      row.putWithBest('cluster', 0.3 + 0.8 * cosine(cluster, child, centred, parent))
      // The cosine of the two terms' neighbours.
      row.put('sameCluster', 0.3 + 0.7 * cosine(cluster, child, cluster, parent))
      // How much more the parent reads like a heading.
      row.put('generalityGap', 0.5 + 0.5 * (generality[parent] - generality[child]))
    },
  }),
}

/** It takes rows in place, since making views of them would cost as much as the sum. */
function cosine(
  { values: a, dimensions }: Vectors,
  rowA: number,
  { values: b }: Vectors,
  rowB: number,
): number {
  let sum = 0
  for (let at = rowA * dimensions, other = rowB * dimensions, end = at + dimensions; at < end;)
    sum += a[at++] * b[other++]
  return sum
}

type Add = (vector: Float32Array, scale: number) => void

function addTo(sum: Float32Array, vector: Float32Array, scale: number): void {
  for (let at = 0; at < sum.length; at++) sum[at] += scale * vector[at]
}

/** For each row, the sum of what `fill` adds, scaled to length 1. */
function unitSums(count: number, dimensions: number, fill: (add: Add, row: number) => void): Vectors {
  const sums = { dimensions, values: sharedArray(Float32Array, count * dimensions) }
  for (let row = 0; row < count; row++) {
    const sum = rowAt(sums, row)
    fill((vector, scale) => addTo(sum, vector, scale), row)
    normalise(sum)
  }
  return sums
}

import { dot, vectorAt as rowAt, type Vectors } from '../../../meaning/vectors'
import type { EncodedList } from '../encoding/encoded-list'
import { temperature } from '../encoding/linear-map'
import { findNearest, type Nearest } from '../encoding/nearest-task'
import { cosine, sumVectors } from '../encoding/vector-sums'
import { logScale, shareOfMax, softmax, standardScores } from '../numbers'
import type { Family } from '../signals/family'
import { linkWeight, received } from '../signals/relation'
import { Accumulator } from '../sparse/accumulator'
import { vectorAt } from '../sparse/table'
import { forEachCell } from '../sparse/vector'

interface EncoderData extends Pick<EncodedList, 'labels' | 'predicted' | 'firmness' | 'generality'> {
  /** The labels less their mean, which brings out what tells the terms of this list apart. */
  centred: Vectors
  /** The mean of each term's nearest neighbours, centred. */
  cluster: Vectors
  /** The terms nearest each term, and those nearest its predicted parent. */
  near: Nearest
  broader: Nearest
}

/** What the labels mean to a sentence encoder. The signals are made of cosines, so one network serves any encoder. */
export const encoder: Family<EncoderData> = {
  name: 'encoder',
  async analyse({ size, encoded }, _, context) {
    const { labels, mean, predicted, firmness, generality, rootScores } = encoded
    const { dimensions } = labels
    const centred = sumVectors(size, dimensions, (add, term) => {
      add(rowAt(labels, term), 1)
      add(mean, -1)
    })
    const near = await findNearest(size, centred, centred, [...generality.keys()], 24, context)
    const broader = await encoded.nearestGeneral(predicted, 12)
    const cluster = sumVectors(size, dimensions, (add, term) =>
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
    const allPredicted = sumVectors(1, dimensions, (add) =>
      firmness.forEach((weight, term) => add(rowAt(predicted, term), weight)),
    )
    const [centrality, headingOfAll] = [cosinesWith(() => mean), cosinesWith(() => allPredicted.values)]
    const rootShare = rootScores.map((score) => score / temperature)
    softmax(rootShare)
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
        // How well it suits the list as its root, as a z-score.
        rootScore: standardScores(rootScores),
        // The same, as a softmax over the list.
        rootShare: rootShare.map(Math.sqrt),
        // How firmly its parent is predicted.
        firmness,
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
        bestBroader: broader.best.map((cosine) => 0.1 + 1.5 * cosine),
        // Its cosine with its own predicted parent, which is high for a heading.
        ownHeading: cosinesWith((term) => rowAt(predicted, term)).map((cosine) => 0.1 + cosine),
      },
      suggestions: { parents, trust: 0.9 },
      // Twice, since it knows more of likeness than any other one family.
      neighbours: [near.ranks, near.ranks],
      generality: [
        shareOfMax(centrality),
        headingShare,
        shareOfMax(broaderThan),
        shareOfMax(rootShare.map(Math.sqrt)),
      ],
      data: { labels, centred, predicted, firmness, cluster, generality, near, broader },
    }
  },
  reader: ({ labels, centred, predicted, firmness, cluster, generality, near, broader }) => ({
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
      row.put('predicted', 0.2 + 1.5 * expected)
      // How far that falls short of the nearest term's.
      row.put('shortfall', 0.9 + 2.5 * firmness[child] * (expected - broader.best[child]))
      // The same cosine as a z-score among the child's.
      row.put('predictedScore', 0.2 + (expected - broader.mean[child]) / broader.deviation[child] / 8)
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

import { descending, logScale, maxOf, shareOfMax } from '../numbers'
import type { Family } from '../signals/family'
import { received, RelationReader, strongest } from '../signals/relation'
import { Accumulator } from '../sparse/accumulator'
import type { Table } from '../sparse/table'
import { sharedDocuments, type CorpusCounts } from '../text/corpus-counts'
import { position, positionCount, type PassageCounts } from '../text/passage-reader'

interface CoOccurrenceData extends Pick<CorpusCounts, 'documents' | 'documentCounts' | 'pairs'> {
  passages: PassageCounts
  /** By term, those that are in more of its passages than chance would have it. */
  subsuming: Table
}

/** Which terms share documents and sentences, and how each is used. */
export const coOccurrence: Family<CoOccurrenceData> = {
  name: 'coOccurrence',
  analyse({ size, counts: { documents, documentCounts, pairs }, text: { passages } }) {
    const { partners, positions, sampled } = passages
    const sums = new Accumulator(size)
    type Weigh = (share: (position: number) => number, other: number, term: number) => number
    const partnersBy = (room: number, weigh: Weigh): Table =>
      sums.tabulate(size, room, (term) => {
        let at = partners.starts[term]
        const share = (where: number): number => positions[at * positionCount + where] / (sampled[term] + 2)
        for (; at < partners.ends[term]; at++)
          sums.add(partners.ids[at], weigh(share, partners.ids[at], term))
      })
    const subsuming = partnersBy(10, (share, other, term) => {
      const surplus =
        (share(position.passage) + share(position.sentence)) / 2 - documentCounts[other] / documents
      return surplus * (documentCounts[other] > documentCounts[term] ? 1 : 0.4)
    })
    const listedWith = partnersBy(12, (share) => share(position.coordinated))
    const companions = partnersBy(
      12,
      (share, other) => share(position.passage) / Math.sqrt(documentCounts[other]),
    )

    const rank = new Float32Array(size)
    descending(documentCounts).forEach((term, at, order) => {
      rank[term] =
        documentCounts[term] === documentCounts[order[at - 1]] ? rank[order[at - 1]] : 1 - at / size
    })
    const most = maxOf(documentCounts) + 1
    const subsumed = received(subsuming)
    return {
      termSignals: {
        // The number of documents that mention it.
        documents: rank.map((_, term) => logScale(documentCounts[term], 20_000)),
        // The same, beside the commonest term's.
        relativeDocuments: rank.map((_, term) => logScale(documentCounts[term], most)),
        // No document mentions it.
        unmentioned: documentCounts.map((count) => +(count === 0)),
        // Its rank by documents.
        rank,
        // How many terms it subsumes, by being in most of their passages.
        subsumed: subsumed.map((amount) => logScale(amount, 30)),
        // The same, as a share of the most for any term.
        subsumedShare: shareOfMax(subsumed),
        // How well any other term subsumes it.
        bestSubsumer: strongest(subsuming),
        // The share of its mentions that are in the plural.
        plural: passages.plural.map(Math.sqrt),
        // The share that are within a mention of another term.
        nested: passages.nested.map(Math.sqrt),
        // The share that read like a class: after "various", or before "such as".
        usedAsClass: passages.asClass.map(Math.sqrt),
      },
      suggestions: { parents: subsuming, trust: 0.6 },
      neighbours: [listedWith, companions],
      data: { documents, documentCounts, pairs, passages, subsuming },
    }
  },
  reader(data) {
    const { documents, documentCounts } = data
    const { partners, positions, sampled } = data.passages
    const subsuming = new RelationReader(data.subsuming)
    /** By partner of the child in focus, its cell in `partners` plus 1. */
    const cells = new Int32Array(sampled.length)
    let focused = 0
    const share = (parent: number, where: number): number =>
      cells[parent] &&
      Math.sqrt(positions[(cells[parent] - 1) * positionCount + where] / (sampled[focused] + 2))
    return {
      focus(child) {
        for (let at = partners.starts[focused]; at < partners.ends[focused]; at++) cells[partners.ids[at]] = 0
        for (let at = partners.starts[child]; at < partners.ends[child]; at++)
          cells[partners.ids[at]] = at + 1
        subsuming.focus((focused = child))
      },
      write(child, parent, row) {
        const shared = sharedDocuments(data, child, parent)
        const own = documentCounts[child]
        const theirs = documentCounts[parent]
        // The number of documents that mention both.
        row.put('shared', logScale(shared, 2000))
        // The cosine of their sets of documents.
        row.putWithBest('cosine', Math.sqrt(shared / Math.sqrt(own * theirs + 1)))
        // The share of the child's documents that mention the parent.
        row.putWithBest('parentGivenChild', Math.sqrt(shared / (own + 1)))
        // The share of the parent's documents that mention the child.
        row.put('childGivenParent', Math.sqrt(shared / (theirs + 1)))
        // Their pointwise mutual information.
        row.putWithBest(
          'lift',
          0.25 + Math.log((shared + 0.5) / ((own * theirs) / (documents + 1) + 0.5)) / 8,
        )
        // How much commoner the parent is.
        row.put('frequencyRatio', 0.5 + Math.log((theirs + 1) / (own + 1)) / 14)
        // The parent is the commoner.
        row.put('isCommoner', +(theirs > own))
        // Sanderson and Croft's subsumption: high for the rarest term that is in nearly all the child's documents.
        row.putWithBest('tightness', theirs > own ? (shared / (own + 0.1)) ** 2 * Math.sqrt(own / theirs) : 0)
        // The parent subsumes a third term that subsumes the child.
        row.put('throughOthers', Math.sqrt(subsuming.throughOthers[parent]))
        // The share of the child's passages that have the parent in the same sentence.
        row.putWithBest('sentence', share(parent, position.sentence))
        // The share that list the two together.
        row.put('coordinated', share(parent, position.coordinated))
        // The share that have the parent right after the child, as in "cheddar cheese".
        row.put('justAfter', share(parent, position.justAfter))
        // The share that have it right before.
        row.put('justBefore', share(parent, position.justBefore))
        // The share in which the same words mention both.
        row.put('sameWords', share(parent, position.sameWords))
      },
    }
  },
}

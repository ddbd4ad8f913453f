import { sharedDocuments, type CorpusCounts, type Observations } from '../text/observations'
import { encounters, habits } from '../text/usage'
import { Accumulator, descending, maxOf, type Vector } from '../vectors'
import { logScale, Relation, shareOfMax, type Family } from './family'

const width = encounters.length
const [passage, sentence, coordinated] = (['passage', 'sentence', 'coordinated'] as const).map((name) =>
  encounters.indexOf(name),
)

/** Which terms share documents and sentences, and how each is used. */
export function coOccurrence(counts: CorpusCounts, { usage }: Observations): Family {
  const { documentCounts, documents } = counts
  const size = usage.length
  const sums = new Accumulator(size)
  const partnersBy = (limit: number, weigh: (term: number, other: number, row: number) => number): Vector[] =>
    usage.map(({ partners }, term) => {
      for (let at = 0; at < partners.length; at++)
        sums.add(partners[at], weigh(term, partners[at], at * width))
      return sums.take(limit)
    })
  const share = (term: number, cell: number): number =>
    usage[term].encounters[cell] / (usage[term].passages + 2)
  // Frequent terms meet everything, so a meeting counts by how far it exceeds chance.
  const subsuming = new Relation(
    partnersBy(10, (term, other, row) => {
      const surplus =
        (share(term, row + passage) + share(term, row + sentence)) / 2 - documentCounts[other] / documents
      return surplus * (documentCounts[other] > documentCounts[term] ? 1 : 0.4)
    }),
  )
  const listedWith = partnersBy(12, (term, _, row) => share(term, row + coordinated))
  const companions = partnersBy(
    12,
    (term, other, row) => share(term, row + passage) / Math.sqrt(documentCounts[other]),
  )

  const mostDocuments = maxOf(documentCounts)
  const rank = new Float32Array(size)
  const byCount = descending(documentCounts)
  byCount.forEach((term, at) => {
    const isTied = at > 0 && documentCounts[term] === documentCounts[byCount[at - 1]]
    rank[term] = isTied ? rank[byCount[at - 1]] : 1 - at / size
  })
  const logCounts = Float32Array.from(documentCounts, (count) => Math.log(count + 1))
  const rowOf = new Int32Array(size).fill(-1)
  let focused = 0
  let indirect: Float32Array
  return {
    name: 'coOccurrence',
    traits: {
      documents: logCounts.map((count) => count / 10),
      relativeDocuments: logCounts.map((count) => count / Math.log(mostDocuments + 2)),
      unmentioned: documentCounts.map((count) => +(count === 0)),
      rank,
      subsumed: subsuming.received.map((amount) => logScale(amount, 30)),
      subsumedShare: shareOfMax(subsuming.received),
      bestSubsumer: subsuming.best,
      repeats: usage.map(({ mentions, passages }) => mentions / (passages + 1) / 4),
      ...Object.fromEntries(
        habits.map((habit, at) => [habit, usage.map((each) => Math.sqrt(each.habits[at]))]),
      ),
    },
    leads: [{ parents: subsuming.parents, trust: 0.6 }],
    neighbours: [listedWith, companions],
    focus(child) {
      for (const other of usage[focused].partners) rowOf[other] = -1
      usage[(focused = child)].partners.forEach((other, at) => (rowOf[other] = at * width))
      indirect = subsuming.throughOthers(child)
    },
    write(child, parent, row) {
      const shared = sharedDocuments(counts, child, parent)
      const [own, theirs] = [documentCounts[child], documentCounts[parent]]
      row.put('shared', logScale(shared, 2000))
      row.contest('cosine', Math.sqrt(shared / Math.sqrt(own * theirs + 1)))
      row.contest('parentGivenChild', Math.sqrt(shared / (own + 1)))
      row.put('childGivenParent', Math.sqrt(shared / (theirs + 1)))
      row.contest('lift', 0.25 + Math.log((shared + 0.5) / ((own * theirs) / (documents + 1) + 0.5)) / 8)
      row.put('frequencyRatio', 0.5 + (logCounts[parent] - logCounts[child]) / 14)
      row.put('isCommoner', +(theirs > own))
      row.put('throughOthers', Math.sqrt(indirect[parent]))
      const at = rowOf[parent]
      row.contest('sentence', at < 0 ? 0 : Math.sqrt(share(child, at + sentence)))
      for (let kind = sentence + 1; kind < width; kind++) {
        row.put(encounters[kind], at < 0 ? 0 : Math.sqrt(share(child, at + kind)))
      }
      const together = at < 0 ? 0 : usage[child].encounters[at + sentence]
      row.put('sentenceGivenShared', at < 0 ? 0 : together / (usage[child].encounters[at + passage] + 1))
      row.put(
        'coordinatedGivenSentence',
        at < 0 ? 0 : usage[child].encounters[at + coordinated] / (together + 1),
      )
    },
  }
}

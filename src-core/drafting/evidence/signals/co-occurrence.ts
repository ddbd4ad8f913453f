import { descending, logScale, maxOf, shareOfMax } from '../numbers'
import { Accumulator } from '../sparse/accumulator'
import type { Table } from '../sparse/table'
import { sharedDocuments, type CorpusCounts } from '../text/corpus-counts'
import { encounters, habits, type Usage } from '../text/usage'
import type { Findings, Reader } from './family'
import { received, strongest, Surroundings } from './relation'

const family = 'coOccurrence'
const width = encounters.length
const [passage, sentence, coordinated] = (['passage', 'sentence', 'coordinated'] as const).map((name) =>
  encounters.indexOf(name),
)

export interface Meetings extends Pick<CorpusCounts, 'documents' | 'documentCounts' | 'pairs'> {
  usage: Usage
  subsuming: Table
}

/** Which terms share documents and sentences, and how each is used. */
export function findCoOccurrence(
  { documents, documentCounts, pairs }: CorpusCounts,
  usage: Usage,
): Findings<Meetings> {
  const { partners, passages } = usage
  const size = passages.length
  const sums = new Accumulator(size)
  const partnersBy = (room: number, weigh: (term: number, other: number, row: number) => number): Table =>
    sums.tabulate(size, room, (term) => {
      for (let at = partners.starts[term]; at < partners.ends[term]; at++)
        sums.add(partners.ids[at], weigh(term, partners.ids[at], at * width))
    })
  const share = (term: number, cell: number): number => usage.encounters[cell] / (passages[term] + 2)
  // Frequent terms meet everything, so a meeting counts by how far it exceeds chance.
  const subsuming = partnersBy(10, (term, other, row) => {
    const surplus =
      (share(term, row + passage) + share(term, row + sentence)) / 2 - documentCounts[other] / documents
    return surplus * (documentCounts[other] > documentCounts[term] ? 1 : 0.4)
  })
  const listedWith = partnersBy(12, (term, _, row) => share(term, row + coordinated))
  const companions = partnersBy(
    12,
    (term, other, row) => share(term, row + passage) / Math.sqrt(documentCounts[other]),
  )

  const rank = new Float32Array(size)
  const byCount = descending(documentCounts)
  byCount.forEach((term, at) => {
    const isTied = at > 0 && documentCounts[term] === documentCounts[byCount[at - 1]]
    rank[term] = isTied ? rank[byCount[at - 1]] : 1 - at / size
  })
  const logCounts = logsOf(documentCounts)
  const mostDocuments = Math.log(maxOf(documentCounts) + 2)
  const subsumed = received(subsuming)
  return {
    family,
    traits: {
      documents: logCounts.map((count) => count / 10),
      relativeDocuments: logCounts.map((count) => count / mostDocuments),
      unmentioned: documentCounts.map((count) => +(count === 0)),
      rank,
      subsumed: subsumed.map((amount) => logScale(amount, 30)),
      subsumedShare: shareOfMax(subsumed),
      bestSubsumer: strongest(subsuming),
      repeats: rank.map((_, term) => usage.mentions[term] / (passages[term] + 1) / 4),
      ...Object.fromEntries(
        habits.map((habit, at) => [
          habit,
          rank.map((_, term) => Math.sqrt(usage.habits[term * habits.length + at])),
        ]),
      ),
    },
    leads: { parents: subsuming, trust: 0.6 },
    neighbours: [listedWith, companions],
    pairs: { documents, documentCounts, pairs, usage, subsuming },
  }
}

function logsOf(counts: Int32Array): Float32Array {
  return Float32Array.from(counts, (count) => Math.log(count + 1))
}

export function readCoOccurrence(meetings: Meetings): Reader {
  const { documents, documentCounts } = meetings
  const { partners, passages, encounters: met } = meetings.usage
  const logCounts = logsOf(documentCounts)
  const subsuming = new Surroundings(meetings.subsuming)
  const rowOf = new Int32Array(passages.length).fill(-1)
  let focused = 0
  return {
    family,
    focus(child) {
      for (let at = partners.starts[focused]; at < partners.ends[focused]; at++) rowOf[partners.ids[at]] = -1
      for (let at = partners.starts[child]; at < partners.ends[child]; at++)
        rowOf[partners.ids[at]] = at * width
      focused = child
      subsuming.focus(child)
    },
    write(child, parent, row) {
      const shared = sharedDocuments(meetings, child, parent)
      const own = documentCounts[child]
      const theirs = documentCounts[parent]
      row.put('shared', logScale(shared, 2000))
      row.putWithBest('cosine', Math.sqrt(shared / Math.sqrt(own * theirs + 1)))
      row.putWithBest('parentGivenChild', Math.sqrt(shared / (own + 1)))
      row.put('childGivenParent', Math.sqrt(shared / (theirs + 1)))
      row.putWithBest('lift', 0.25 + Math.log((shared + 0.5) / ((own * theirs) / (documents + 1) + 0.5)) / 8)
      row.put('frequencyRatio', 0.5 + (logCounts[parent] - logCounts[child]) / 14)
      // Sanderson and Croft's subsumption: the rarest term that is in nearly all of the child's documents.
      const inclusion = shared / (own + 0.1)
      row.putWithBest('tightness', theirs > own ? inclusion * inclusion * Math.sqrt(own / theirs) : 0)
      row.put('isCommoner', +(theirs > own))
      row.put('throughOthers', Math.sqrt(subsuming.throughOthers[parent]))
      const at = rowOf[parent]
      const share = 1 / (passages[child] + 2)
      const together = at < 0 ? 0 : met[at + sentence]
      row.putWithBest('sentence', Math.sqrt(share * together))
      for (let kind = sentence + 1; kind < width; kind++) {
        row.put(encounters[kind], at < 0 ? 0 : Math.sqrt(share * met[at + kind]))
      }
      row.put('sentenceGivenShared', at < 0 ? 0 : together / (met[at + passage] + 1))
      row.put('coordinatedGivenSentence', at < 0 ? 0 : met[at + coordinated] / (together + 1))
    },
  }
}

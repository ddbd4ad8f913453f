import { WordNet } from '../../dictionary/wordnet'
import type { JobContext } from '../../jobs/context'
import { loadStemmer } from '../../matching/stemmer'
import type { ConceptId } from '../../taxonomy/model'
import type { Term } from '../../terms/term'
import { noParent, type Evidence } from './evidence'
import { Field, nothingSettled } from './field'
import { ShortlistWriter } from './first-pass'
import { runSecondPass } from './second-pass'
import { checkSignals, type Model } from './model'
import { ensembleScorer } from './network/network'
import { chooseQuotes } from './quoting'
import { mostCandidates, PairSignals } from './signals/pairs'
import { sharedDocuments, type CorpusCounts } from './text/observations'

export interface GatherRequest {
  /** In the order of the counts; at least one. */
  concepts: (Term & { id: ConceptId })[]
  /** Counted with the tally `evidence`. */
  counts: CorpusCounts
  /** A BCP 47 tag. WordNet is consulted only for English. */
  language: string
  dictionary: boolean
}

/** Weighs all that the corpus, the labels and the dictionary say of each term's likeliest parents. */
export async function gatherEvidence(
  { concepts, counts, language, dictionary }: GatherRequest,
  model: Model,
  context: Pick<JobContext, 'resource' | 'report'>,
): Promise<Evidence> {
  const stage = 'Weighing the evidence'
  context.report({ stage })
  const [stemmer, wordnet] = await Promise.all([
    loadStemmer(language),
    WordNet.load(context, dictionary && /^en\b/i.test(language) ? ['noun', 'adj'] : []),
  ])
  const size = concepts.length
  const signals = new PairSignals({ terms: concepts, counts, stemmer, wordnet })
  const { rows } = signals
  checkSignals(model.first, rows.names)
  const score = ensembleScorer(model.first.members, mostCandidates)
  const writer = new ShortlistWriter(size, rows.names)
  signals.shortlister.order.forEach((child, turn) => {
    context.report({ stage, share: turn / size })
    writer.add(child, signals.read(child, 'drafting'), rows.bytes, score(rows.bytes, rows.count))
  })
  const { lists } = writer

  context.report({ stage: 'Fitting the links together' })
  const field = new Field(lists, nothingSettled(size))
  runSecondPass(field, model.second)
  const probabilities = new Float32Array(lists.parents.length)
  const shared = new Int32Array(lists.parents.length)
  field.entries.forEach(({ parents, rows, shares }, child) =>
    rows.forEach((row, at) => {
      probabilities[row] = shares[at]
      if (parents[at] !== noParent) shared[row] = sharedDocuments(counts, child, parents[at])
    }),
  )
  return {
    ...lists,
    conceptIds: concepts.map(({ id }) => id),
    labels: concepts.map(({ label }) => label),
    documentCounts: counts.documentCounts,
    shared,
    probabilities,
    quotes: chooseQuotes(counts.tally, lists, probabilities),
  }
}

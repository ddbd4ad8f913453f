import { WordNet } from '../../dictionary/wordnet'
import type { JobContext } from '../../jobs/context'
import { withCrew } from '../../jobs/threads'
import { loadStemmer } from '../../matching/stemmer'
import type { ConceptId } from '../../taxonomy/model'
import type { Term } from '../../terms/term'
import { noParent, type Evidence, type Shortlists } from './evidence'
import { Field, nothingSettled } from './field'
import { runSecondPass } from './second-pass'
import { checkSignals, type Model, type Pass } from './model'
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

const stage = 'Weighing the evidence'
const childrenInBatch = 64
/** With fewer terms, a second thread takes longer to start than it saves. */
const leastTermsForHelper = 500

/** Weighs all that the corpus, the labels and the dictionary say of each term's likeliest parents. */
export async function gatherEvidence(
  { concepts, counts, language, dictionary }: GatherRequest,
  model: Model,
  context: JobContext,
): Promise<Evidence> {
  context.report({ stage })
  const [stemmer, wordnet] = await Promise.all([
    loadStemmer(language),
    WordNet.load(context, dictionary && /^en\b/i.test(language) ? ['noun', 'adj'] : []),
  ])
  const size = concepts.length
  const signals = new PairSignals({ terms: concepts, counts, stemmer, wordnet })
  const lists = await runFirstPass(signals, model.first, context)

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

function runFirstPass(signals: PairSignals, pass: Pass, context: JobContext): Promise<Shortlists> {
  const { rows } = signals
  const { order } = signals.shortlister
  checkSignals(pass, rows.names)
  const setup = { size: order.length, pass, mostCandidates }
  const crew = { size: order.length < leastTermsForHelper ? 1 : 2 }
  return withCrew(context, 'shortlist', setup, crew, async (own, [helper]) => {
    const added: Promise<void>[] = []
    for (let turn = 0; turn < order.length; turn += childrenInBatch) {
      context.report({ stage, share: turn / order.length })
      const bytes = new Uint8Array(childrenInBatch * mostCandidates * rows.names.length)
      let filled = 0
      const children = order.slice(turn, turn + childrenInBatch).map((child) => {
        const candidates = signals.read(child, 'drafting')
        bytes.set(rows.bytes.subarray(0, rows.length), filled)
        filled += rows.length
        return { child, candidates }
      })
      const batch = { children, signals: bytes }
      added.push(helper ? helper.call('add', batch, [bytes.buffer]) : own.add(batch))
    }
    await Promise.all(added)
    return helper ? helper.call('finish', undefined) : own.finish(undefined)
  })
}

import { WordNet } from '../../dictionary/wordnet'
import type { JobContext } from '../../runtime/context'
import { sharedArray } from '../../runtime/shared-memory'
import { mapOnThreads, rangesOf } from '../../runtime/threads'
import { loadStemmer } from '../../matching/stemmer'
import type { ConceptId } from '../../taxonomy/model'
import type { Term } from '../../matching/term'
import { noParent, type Evidence, type Shortlists } from './evidence'
import { emptyShortlists } from './first-pass'
import type { Model } from './model'
import { chooseQuotes } from './quoting'
import { tourOf } from './signals/siblings'
import { surveyTerms, termsInRange } from './signals/survey'
import { sharedDocuments, type CorpusCounts } from './text/observations'
import { firstPassTask } from './first-pass-task'
import { secondPassTask } from './second-pass-task'

export interface GatherRequest {
  /** In the order of the counts; at least one. */
  concepts: (Term & { id: ConceptId })[]
  /** Counted with the tally `evidence`. */
  counts: CorpusCounts
  /** A BCP 47 tag. WordNet is consulted only for English. */
  language: string
  dictionary: boolean
}

/** With fewer terms, other threads take longer to warm up than they save. */
const leastTermsForHelpers = 500

/** Weighs all that the corpus, the labels and the dictionary say of each term's likeliest parents. */
export async function gatherEvidence(
  { concepts, counts, language, dictionary }: GatherRequest,
  model: Model,
  given: JobContext,
): Promise<Evidence> {
  const size = concepts.length
  const context = size < leastTermsForHelpers ? { ...given, helpers: undefined } : given
  const ranges = rangesOf(size, termsInRange)
  const reporting = (stage: string): { onShare(share: number): void } => ({
    onShare: (share) => context.report({ stage, share }),
  })

  context.report({ stage: 'Gathering the evidence' })
  const [stemmer, wordnet] = await Promise.all([
    loadStemmer(language),
    WordNet.load(context, dictionary && /^en\b/i.test(language) ? ['noun', 'adj'] : []),
  ])
  const survey = await surveyTerms({ terms: concepts, counts, stemmer, wordnet }, context)

  const lists = emptyShortlists(size)
  const first = { survey, order: tourOf(survey.kinship), pass: model.first, lists }
  await mapOnThreads(context, firstPassTask, first, ranges, reporting('Weighing the evidence'))

  const probabilities = sharedArray(Float32Array, lists.parents.length)
  const second = { lists, pass: model.second, probabilities }
  await mapOnThreads(context, secondPassTask, second, ranges, reporting('Fitting the links together'))
  return {
    ...lists,
    conceptIds: concepts.map(({ id }) => id),
    labels: concepts.map(({ label }) => label),
    documentCounts: counts.documentCounts,
    shared: sharedByRow(lists, counts),
    probabilities,
    quotes: chooseQuotes(counts.tally, lists, probabilities),
  }
}

function sharedByRow({ starts, parents }: Shortlists, counts: CorpusCounts): Int32Array {
  const shared = new Int32Array(parents.length)
  for (let child = 0; child < starts.length - 1; child++) {
    for (let row = starts[child]; parents[row] !== noParent; row++)
      shared[row] = sharedDocuments(counts, child, parents[row])
  }
  return shared
}

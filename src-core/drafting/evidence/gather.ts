import type { Term } from '../../matching/term'
import type { Encoder } from '../../meaning/encoder'
import type { JobContext } from '../../runtime/context'
import { mapOnThreads, rangesOf } from '../../runtime/threads'
import type { ConceptId } from '../../taxonomy/model'
import { Candidates } from './candidates'
import { noParent, type Evidence, type Shortlists } from './evidence'
import { firstPassTask } from './first-pass-task'
import { loadLexicons } from './lexicon/lexicons'
import type { Model } from './model'
import { chooseQuotes } from './quoting'
import { chooseRoot } from './root'
import { runSecondPass } from './second-pass'
import { emptyShortlists } from './shortlists'
import { analyseList } from './signals/analysis'
import { noTermDecisions } from './term-decisions'
import { countDocuments, sharedDocuments, type CorpusCounts } from './text/corpus-counts'

export interface GatherRequest {
  /** In the order of the counts; at least one. */
  concepts: (Term & { id: ConceptId })[]
  /** Absent when there are no documents. */
  counts?: CorpusCounts
  /** A BCP 47 tag. */
  language: string
  dictionary: boolean
  encoder?: Encoder
}

/** With fewer terms, other threads take longer to warm up than they save. */
const leastTermsForHelpers = 500

/** Weighs all that the labels, the encoder, the dictionary and the documents say of each term's likeliest parents. */
export async function gatherEvidence(
  request: GatherRequest,
  model: Model,
  given: JobContext,
): Promise<Evidence> {
  const { concepts: terms, language, dictionary, encoder } = request
  const context = terms.length < leastTermsForHelpers ? { ...given, helpers: undefined } : given
  const counts = request.counts ?? (await countDocuments([], terms))
  const lexicons = await loadLexicons(language, dictionary, context)
  const analysis = await analyseList({ terms, counts, lexicons, encoder, maps: model.maps }, context)

  const lists = emptyShortlists(terms.length)
  const setup = { analysis, networks: model.first, lists }
  await mapOnThreads(context, firstPassTask, setup, rangesOf(terms.length, 64), {
    onShare: (share) => context.report({ stage: 'Weighing the evidence', share }),
  })

  context.report({ stage: 'Fitting the links together' })
  const candidates = new Candidates(lists, noTermDecisions(terms.length))
  const root = chooseRoot(runSecondPass(candidates, model))
  const [probabilities, ancestorChances] = [0, 1].map(() => new Float32Array(lists.parents.length))
  candidates.byTerm.forEach((own, term) => {
    probabilities.set(own.probabilities, lists.starts[term])
    ancestorChances.set(own.ancestorChances, lists.starts[term])
  })
  return {
    ...lists,
    model: model.id,
    root,
    conceptIds: terms.map(({ id }) => id),
    labels: terms.map(({ label }) => label),
    documentCounts: counts.documentCounts,
    shared: sharedByRow(lists, counts),
    probabilities,
    ancestorChances,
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

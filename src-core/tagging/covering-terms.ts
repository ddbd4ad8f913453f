import type { Term } from '../matching/term'
import type { JobContext } from '../runtime/context'
import { documentsAt, type Store } from './document-store'
import { Tagger, type Tagging } from './tagger'

export interface CoveringTerm extends Term {
  /** The uncovered documents that mention it. */
  documents: number[]
  /** How many of them no term above it covers. */
  gain: number
}

const mostOffered = 30
const documentsAtOnce = 5000

/**
 * Of the candidates in `tagging`, those that would cover most of the uncovered documents, by greedy set cover. Of
 * equals, the one with more words comes first, since it says more.
 */
export async function coveringTerms(
  store: Store,
  uncovered: number[],
  tagging: Tagging,
  context: JobContext,
): Promise<CoveringTerm[]> {
  const tagger = await Tagger.create(tagging)
  const candidates = tagging.terms.map(({ label, synonyms }): CoveringTerm => ({
    label,
    synonyms,
    documents: [],
    gain: 0,
  }))
  for (let from = 0; from < uncovered.length; from += documentsAtOnce) {
    context.report({ stage: 'Counting terms', share: from / uncovered.length })
    const documents = await documentsAt(store, uncovered.slice(from, from + documentsAtOnce), context)
    documents.forEach((document, at) =>
      tagger.termsIn(document).forEach((term) => candidates[term].documents.push(uncovered[from + at])),
    )
  }
  const covered = new Set<number>()
  const chosen: CoveringTerm[] = []
  while (chosen.length < mostOffered && candidates.length > 0) {
    for (const each of candidates)
      each.gain = each.documents.filter((document) => !covered.has(document)).length
    const best = candidates.reduce((a, b) => ((b.gain - a.gain || wordsIn(b) - wordsIn(a)) > 0 ? b : a))
    if (best.gain === 0) break
    chosen.push(...candidates.splice(candidates.indexOf(best), 1))
    for (const document of best.documents) covered.add(document)
  }
  return chosen
}

function wordsIn({ label }: Term): number {
  return label.split(' ').length
}

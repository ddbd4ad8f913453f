import type { Corpus } from '../corpus/document'
import { hasDocuments } from '../corpus/has-documents'
import { describeReport } from '../corpus/report'
import type { Counts } from '../counts/counts'
import type { SavedCounts } from '../counts/counts-file'
import { cosineSimilarities } from '../counts/similarity'
import { tallyFor } from '../counts/tallies'
import { InputError } from '../input-error'
import type { Term } from '../matching/term'
import type { JobContext } from '../runtime/context'
import type { ConceptId } from '../taxonomy/model'
import { counted, firstOf } from '../wording'
import type { Similarities } from './heymann/similarities'
import type { DraftSettings } from './settings'

/** A concept under its names in the language of the draft. */
export interface NamedConcept extends Term {
  id: ConceptId
  definition?: string
}

/** Concepts, and parallel to them what the corpus says of their terms. */
export interface CountedConcepts {
  concepts: NamedConcept[]
  counts: Counts
  language: string
  /** The documents are WordNet's glosses, so the dictionary would give the answers away. */
  fromWordNet?: boolean
  /** What was read, in words. */
  lines: string[]
}

export interface CountingOptions extends Pick<DraftSettings, 'match' | 'method'> {
  language: string
}

export async function countConcepts(
  concepts: NamedConcept[],
  corpus: Corpus,
  { match, method, language }: CountingOptions,
  context: JobContext,
): Promise<CountedConcepts> {
  if (concepts.length === 0) throw new InputError('There are no terms to draft a taxonomy of.')
  if (!hasDocuments(corpus))
    throw new InputError('There are no documents to draft from. Only the evidence drafter does without them.')
  const { countCorpus } = await import('../counts/count-corpus')
  const request = { corpus, terms: concepts, match, language, tally: tallyFor(method) }
  const { report, ...counts } = await countCorpus(request, context)
  const hasTags = report.some(({ withTags }) => withTags > 0)
  if (match === 'tags' && !hasTags)
    throw new InputError('The documents have no tags to match. Match their text instead.')
  requireOccurrences(
    counts,
    hasTags && counts.matchedBy === 'text' ? ' The documents also have tags: try matching those.' : '',
  )
  const lines = corpus.files.length > 0 ? describeReport(report) : []
  return { concepts, counts, language, fromWordNet: corpus.sample, lines }
}

/** Lines concepts up with counts that were made elsewhere. `ids` holds the concept of each counted term. */
export function conceptsOfCounts(
  concepts: NamedConcept[],
  ids: ConceptId[],
  { settings, counts }: SavedCounts,
): CountedConcepts {
  const uncounted = new Map(concepts.map((concept) => [concept.id, concept]))
  const inOrder = ids.map((id) => uncounted.get(id)!)
  const stale = settings.terms.filter((_, term) => !uncounted.delete(ids[term]))
  if (stale.length + uncounted.size > 0) {
    throw new InputError(
      'The counts were made with other terms than the kept taxonomy has: ' +
        `${firstOf([...uncounted.values(), ...stale].map(({ label }) => label))}. Count again with its concepts as the terms.`,
    )
  }
  requireOccurrences(counts)
  const lines = [`Read the counts of ${counted(counts.documents, 'document')}.`]
  return { concepts: inOrder, counts, language: settings.language, lines }
}

function requireOccurrences({ documents, documentCounts, matchedBy }: Counts, hint = ''): void {
  if (documentCounts.some((count) => count > 0)) return
  throw new InputError(
    `No term of the list (${counted(documentCounts.length, 'term')}) occurs in the ${matchedBy} of the corpus ` +
      `(${counted(documents, 'document')}). Check that the terms belong with these documents.${hint}`,
  )
}

export function similaritiesOf({ concepts, counts }: CountedConcepts): Similarities {
  return {
    conceptIds: concepts.map(({ id }) => id),
    labels: concepts.map(({ label }) => label),
    documentCounts: counts.documentCounts,
    graph: cosineSimilarities(counts),
  }
}

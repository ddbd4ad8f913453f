import type { Corpus } from '../corpus/document'
import { hasDocuments } from '../corpus/has-documents'
import { describeReport } from '../corpus/report'
import type { CorpusCounts } from '../counts/count-corpus'
import type { Counts } from '../counts/counts'
import { cosineSimilarities } from '../counts/similarity'
import { tallyFor } from '../counts/tallies'
import { InputError } from '../input-error'
import type { JobContext } from '../runtime/context'
import type { Concept } from '../taxonomy/model'
import { counted } from '../wording'
import type { Similarities } from './heymann/similarities'
import type { DraftSettings } from './settings'

/** Concepts, and parallel to them what the corpus says of their terms. */
export interface CountedConcepts {
  concepts: Concept[]
  counts: Counts
  language: string
  fromWordNet?: boolean
  /** Stands for the documents and the terms, to cache what follows from them. Absent when they cannot be told. */
  key?: string
  /** What was read, in words. */
  lines: string[]
  /** Present when the counts are remembered totals, which have no tally. It gives them in full. */
  recount?(): Promise<CountedConcepts>
}

export async function countConcepts(
  concepts: Concept[],
  corpus: Corpus,
  { match, method, language }: Pick<DraftSettings, 'match' | 'method'> & { language: string },
  context: JobContext,
): Promise<CountedConcepts> {
  if (concepts.length === 0) throw new InputError('There are no terms to draft a taxonomy of.')
  if (!hasDocuments(corpus)) throw new InputError('There are no documents to draft from.')
  const terms = concepts.map(({ label, synonyms }) => ({ label, synonyms }))
  const { cache } = context
  const contents = await contentsOf(corpus, context)
  const key = contents && cache?.digest(JSON.stringify([contents, terms, match, language]))
  const described = ({ report, ...counts }: CorpusCounts, key?: string): CountedConcepts => {
    const hasTags = report.some(({ withTags }) => withTags > 0)
    if (match === 'tags' && !hasTags)
      throw new InputError('The documents have no tags to match. Match their text instead.')
    requireOccurrences(
      counts,
      hasTags && counts.matchedBy === 'text' ? ' The documents also have tags: try matching those.' : '',
    )
    const lines = corpus.files.length > 0 ? describeReport(report) : []
    return { concepts, counts, language, key, fromWordNet: corpus.sample, lines }
  }
  const count = async (): Promise<CountedConcepts> => {
    const { countCorpus } = await import('../counts/count-corpus')
    const counts = await countCorpus({ corpus, terms, match, language, tally: tallyFor(method) }, context)
    // A file may have changed while it was read.
    if (!key || contents !== (await contentsOf(corpus, context))) return described(counts)
    if (!totals) await cache!.put(`totals ${key}`, { ...counts, tally: undefined })
    return described(counts, key)
  }
  const totals = key && ((await cache!.get(`totals ${key}`)) as CorpusCounts | undefined)
  return totals ? { ...described(totals, key), recount: count } : count()
}

async function contentsOf({ files, ...reading }: Corpus, { cache }: JobContext): Promise<string | undefined> {
  const contents: unknown[] = [reading]
  for (const { file, ...options } of files) {
    const fingerprint = await cache?.fingerprint(file)
    if (!fingerprint) return undefined
    contents.push([fingerprint, file.name, options])
  }
  return JSON.stringify(contents)
}

export function requireOccurrences({ documents, documentCounts, matchedBy }: Counts, hint = ''): void {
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

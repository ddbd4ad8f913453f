import type { Corpus } from '../corpus/document'
import { merged, planMerges } from '../corpus/merges'
import { readChunks } from '../corpus/read-chunks'
import { joinReports, withDuplicates, type ReadingReport } from '../corpus/report'
import { storedSize } from '../corpus/scan'
import { bytesPerThread, shareChunks } from '../corpus/share-chunks'
import { TagMatcher } from '../matching/tag-matcher'
import type { JobContext } from '../runtime/context'
import { readingProgress } from '../runtime/reading-progress'
import { withThreads } from '../runtime/threads'
import { tagTask, type TaggedChunk, type TaggedDocument, type TagSetup } from './tag-task'
import type { Tagging } from './tagger'

/** The terms of every document that counts, from one reading on all threads that keeps no text. */
export async function tagCorpus(
  corpus: Corpus,
  tagging: Tagging,
  withCitations: boolean,
  context: JobContext,
): Promise<{ documents: TaggedDocument[]; report: ReadingReport }> {
  const files = await tagFiles(
    corpus,
    { tagging, withCitations, findsDuplicates: !corpus.keepDuplicates },
    context,
  )
  const rows = files.map((chunks) => chunks.map(({ documents }) => JSON.parse(documents) as TaggedDocument[]))
  const merges = await planMerges(
    files.map((chunks) => chunks.map(({ keys }) => keys)),
    (file) => rows[file],
  )
  const documents = rows.flatMap((chunks, file) =>
    chunks.flatMap((chunk, at) => merged(chunk, merges[file][at])),
  )
  // Only now does each document have the keywords of its duplicates.
  let matcher: TagMatcher | undefined
  for (const document of documents) {
    if (document.terms.length > 0 || document.tags.length === 0) continue
    ;(matcher ??= new TagMatcher(tagging.terms)).match(document.tags)
    document.terms = Array.from(matcher.found.terms.subarray(0, matcher.found.count))
  }
  const report = files.map((chunks, file) =>
    withDuplicates(chunks.map((chunk) => chunk.report).reduce(joinReports), merges[file], rows[file]),
  )
  return { documents, report }
}

/** By file and by chunk. The sample's documents come as a last file. */
function tagFiles(corpus: Corpus, setup: TagSetup, context: JobContext): Promise<TaggedChunk[][]> {
  const size = storedSize(corpus)
  const options = {
    onRead: readingProgress(context, 'Reading documents', size),
    withCitations: setup.withCitations,
  }
  return withThreads(
    context,
    tagTask,
    setup,
    { size: Math.ceil(size / bytesPerThread) },
    async (own, helpers) => {
      const dispatch = shareChunks(
        own.tagChunk,
        helpers.map((helper) => (request, transfer) => helper.call('tagChunk', request, transfer)),
      )
      const files: (Promise<TaggedChunk> | TaggedChunk)[][] = []
      for (const file of corpus.files) {
        const chunks = []
        for await (const chunk of readChunks(file, context, options))
          chunks.push((await dispatch({ chunk })).result)
        files.push(chunks)
      }
      if (corpus.sample) {
        const documents = await (await import('../corpus/sample-documents')).sampleDocuments(context)
        files.push([
          await own.tagChunk({
            chunk: { kind: 'parsed', file: 'WordNet', format: 'Sample', documents, skipped: [] },
          }),
        ])
      }
      return Promise.all(files.map((chunks) => Promise.all(chunks)))
    },
  )
}

import type { Corpus, Document } from '../corpus/document'
import { extractFrom, type Extract } from '../corpus/read-documents'
import type { JobContext } from '../runtime/context'
import { Tagger, type Tagging } from './tagger'

/** What is kept of a document once its terms are known. It has keywords only where they decide. */
export interface TaggedDocument extends Pick<
  Document,
  'id' | 'title' | 'tags' | 'year' | 'authors' | 'source' | 'doi'
> {
  /** Places in the list of terms. */
  terms: number[]
}

/** The terms of every document that counts, from one reading that keeps no text. */
export async function tagCorpus(
  corpus: Corpus,
  tagging: Tagging,
  withCitations: boolean,
  context: JobContext,
): Promise<Extract<TaggedDocument>> {
  const tagger = await Tagger.create(tagging)
  const tagged = (document: Document): TaggedDocument => {
    const { id, title, tags, year, authors, source, doi } = document
    const byTags = tagger.usesTags(document)
    const row = {
      id,
      title,
      tags: byTags ? tags : [],
      terms: byTags ? [] : Array.from(tagger.termsIn(document)),
    }
    return withCitations ? { ...row, year, authors, source, doi } : row
  }
  // A title may be a slice of a whole chunk of its file, which a copy lets go of.
  const { items, report } = await extractFrom(
    corpus,
    context,
    (documents) => structuredClone(documents.map(tagged)),
    withCitations,
  )
  if (corpus.sample)
    items.push(...(await (await import('../corpus/sample-documents')).sampleDocuments(context)).map(tagged))
  // Only now does each document have the keywords of its duplicates.
  for (const item of items) {
    if (item.terms.length === 0 && item.tags.length > 0) item.terms = Array.from(tagger.termsAmong(item.tags))
  }
  return { items, report }
}

import type { Chunk } from '../corpus/chunk'
import type { Document } from '../corpus/document'
import { duplicateKeys } from '../corpus/duplicate-keys'
import { parseChunk } from '../corpus/read-chunks'
import { reportOnBatch, type FileReport } from '../corpus/report'
import type { Task } from '../runtime/task'
import { Tagger, type Tagging } from './tagger'

/** What is kept of a document once its terms are known. It has keywords only where they decide. */
export interface TaggedDocument extends Pick<
  Document,
  'id' | 'title' | 'tags' | 'year' | 'authors' | 'source' | 'doi'
> {
  /** Places in the list of terms. */
  terms: number[]
}

export interface TaggedChunk {
  report: FileReport
  keys: Uint32Array
  /** `TaggedDocument[]` as JSON, which crosses threads quickly and holds on to no slice of the file. */
  documents: string
}

export interface TagSetup {
  tagging: Tagging
  withCitations: boolean
  findsDuplicates: boolean
}

export interface TagMethods {
  tagChunk(request: { chunk: Chunk }): Promise<TaggedChunk>
}

export const tagTask: Task<TagSetup, TagMethods> = {
  name: 'tag',
  async open({ tagging, withCitations, findsDuplicates }) {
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
    return {
      async tagChunk({ chunk }) {
        const batch = await parseChunk(chunk)
        return {
          report: reportOnBatch(chunk.file, chunk.format, batch),
          keys: findsDuplicates ? duplicateKeys(batch) : new Uint32Array(),
          documents: JSON.stringify(batch.documents.map(tagged)),
        }
      },
    }
  },
}

import * as z from 'zod'
import type { Document } from '../../corpus/document'
import { documentsAt, storeSchema } from '../../tagging/document-store'
import { defineJob } from '../job'

export type ListedDocument = Pick<Document, 'id' | 'title' | 'authors' | 'year' | 'source'>

const longest = 300

/** What a list shows of some documents. The start of the text, or the keywords, stand in for a missing title. */
export const job = defineJob(
  z.object({ store: storeSchema, numbers: z.array(z.number()) }),
  async ({ store, numbers }, context): Promise<ListedDocument[]> =>
    (await documentsAt(store, numbers, context)).map(({ id, title, text, tags, authors, year, source }) => ({
      id,
      title: (title || text || tags.join('; ')).slice(0, longest),
      authors: authors?.slice(0, longest),
      year,
      source,
    })),
)

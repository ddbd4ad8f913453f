import * as z from 'zod'
import { storeSchema } from '../../tagging/document-store'
import { searchDocuments } from '../../tagging/search'
import { defineJob } from '../job'

export const job = defineJob(
  z.object({ store: storeSchema, query: z.string() }),
  ({ store, query }, context) => searchDocuments(store, query, context),
)

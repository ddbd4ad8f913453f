import * as z from 'zod'
import { documentsAt, storeSchema } from '../../tagging/document-store'
import { markDocument } from '../../tagging/marked-document'
import { taggingSchema } from '../../tagging/tagger'
import { defineJob } from '../job'

export const job = defineJob(
  z.object({ store: storeSchema, number: z.number(), tagging: taggingSchema }),
  async ({ store, number, tagging }, context) =>
    markDocument((await documentsAt(store, [number], context))[0], tagging),
)

import * as z from 'zod'
import { corpusSchema } from '../../corpus/document'
import { indexDocuments } from '../../tagging/inverted-index'
import { taggingSchema } from '../../tagging/tagger'
import { defineJob } from '../job'

export const job = defineJob(
  z.object({ corpus: corpusSchema, tagging: taggingSchema, afresh: z.boolean().optional() }),
  ({ corpus, tagging, afresh = false }, context) => indexDocuments(corpus, tagging, afresh, context),
)

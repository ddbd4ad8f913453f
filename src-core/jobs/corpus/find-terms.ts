import * as z from 'zod'
import { corpusSchema } from '../../corpus/document'
import { limits } from '../../io/limits'
import { findTerms } from '../../terms/finding/find-terms'
import { termSchema } from '../../matching/term'
import { encoderChoiceSchema } from '../../meaning/catalogue'
import { defineJob } from '../job'

export const job = defineJob(
  z.object({
    corpus: corpusSchema,
    language: z.string().optional(),
    top: z.number().int().min(1).max(limits.terms).optional(),
    from: z.enum(['text', 'tags']).optional(),
    known: z.array(termSchema).optional(),
    encoder: encoderChoiceSchema.optional(),
  }),
  findTerms,
)

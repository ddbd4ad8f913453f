import * as z from 'zod'
import { corpusSchema } from '../../corpus/document'
import { countCorpus } from '../../counts/count-corpus'
import type { Example } from '../../counts/examples'
import { draftSettingsSchema } from '../../drafting/settings'
import { termSchema } from '../../matching/term'
import { defineJob } from '../job'

export interface TermUse {
  documents: number
  examples: Example[]
}

export const job = defineJob(
  z.object({
    corpus: corpusSchema,
    terms: z.array(termSchema),
    match: draftSettingsSchema.shape.match,
    language: z.string(),
  }),
  async (request, context): Promise<TermUse[]> => {
    const { documentCounts, tally } = await countCorpus({ ...request, tally: 'examples' }, context)
    return request.terms.map((_, term) => ({
      documents: documentCounts[term],
      examples: tally?.[term] ?? [],
    }))
  },
)

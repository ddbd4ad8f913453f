import * as z from 'zod'
import { compareTaxonomies } from '../../taxonomy/diff/compare'
import { metadataDifferences } from '../../taxonomy/diff/text-differences'
import { defineJob } from '../job'
import { received, sentTaxonomySchema } from '../sent-taxonomy'

/** Most formats hold only some of the metadata, so it is compared only on request. */
export const job = defineJob(
  z.object({ before: sentTaxonomySchema, after: sentTaxonomySchema, withMetadata: z.boolean().optional() }),
  async ({ before, after, withMetadata }) => [
    ...(withMetadata ? metadataDifferences(before.metadata, after.metadata) : []),
    ...compareTaxonomies(received(before), received(after)),
  ],
)

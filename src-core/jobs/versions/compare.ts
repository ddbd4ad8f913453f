import * as z from 'zod'
import { compareTaxonomies } from '../../taxonomy/diff/compare'
import { defineJob } from '../job'
import { received, sentTaxonomySchema } from '../sent-taxonomy'

export const job = defineJob(
  z.object({ before: sentTaxonomySchema, after: sentTaxonomySchema }),
  async ({ before, after }) => compareTaxonomies(received(before), received(after)),
)

import * as z from 'zod'
import { compareTaxonomies } from '../../taxonomy/diff/compare'
import { taxonomySchema } from '../../taxonomy/model'
import { defineJob } from '../job'

export const job = defineJob(
  z.object({ before: taxonomySchema, after: taxonomySchema }),
  async ({ before, after }) => compareTaxonomies(before, after),
)

import * as z from 'zod'
import { rankMovement } from '../../evaluation/profile/profile'
import { defineJob } from '../job'
import { received, sentTaxonomySchema } from '../sent-taxonomy'

export const job = defineJob(
  z.object({ before: sentTaxonomySchema, after: sentTaxonomySchema }),
  async ({ before, after }) => rankMovement(received(before), received(after)),
)

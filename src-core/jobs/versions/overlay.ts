import * as z from 'zod'
import { overlayOf } from '../../taxonomy/diff/overlay'
import { defineJob } from '../job'
import { received, sentTaxonomySchema } from '../sent-taxonomy'

export const job = defineJob(
  z.object({ before: sentTaxonomySchema, after: sentTaxonomySchema }),
  async ({ before, after }) => overlayOf(received(before), received(after)),
)

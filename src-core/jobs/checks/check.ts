import * as z from 'zod'
import { runChecks } from '../../taxonomy/checks/run-checks'
import { defineJob } from '../job'
import { received, sentTaxonomySchema } from '../sent-taxonomy'

const ids = z.array(z.string())

export const job = defineJob(
  z.object({ taxonomy: sentTaxonomySchema, cycles: z.array(ids).optional(), unlabelled: ids.optional() }),
  async ({ taxonomy, ...mended }) => runChecks(received(taxonomy), mended),
)

import * as z from 'zod'
import { runChecks } from '../../taxonomy/checks/run-checks'
import { taxonomySchema } from '../../taxonomy/model'
import { defineJob } from '../job'

const ids = z.array(z.string())

export const job = defineJob(
  z.object({ taxonomy: taxonomySchema, cycles: z.array(ids).optional(), unlabelled: ids.optional() }),
  async ({ taxonomy, ...mended }) => runChecks(taxonomy, mended),
)

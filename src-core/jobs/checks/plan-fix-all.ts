import * as z from 'zod'
import { checkNames } from '../../taxonomy/checks/finding'
import { planFixAll } from '../../taxonomy/checks/run-checks'
import { defineJob } from '../job'
import { received, sentTaxonomySchema } from '../sent-taxonomy'

export const job = defineJob(
  z.object({ taxonomy: sentTaxonomySchema, check: z.enum(checkNames) }),
  async ({ taxonomy, check }) => planFixAll(received(taxonomy), check),
)

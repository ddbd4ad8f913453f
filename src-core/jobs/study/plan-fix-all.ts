import * as z from 'zod'
import { checkNames } from '../../taxonomy/checks/finding'
import { planFixAll } from '../../taxonomy/checks/run-checks'
import { taxonomySchema } from '../../taxonomy/model'
import { defineJob } from '../job'

export const job = defineJob(
  z.object({ taxonomy: taxonomySchema, check: z.enum(checkNames) }),
  async ({ taxonomy, check }) => planFixAll(taxonomy, check),
)

import { evaluate } from '../../evaluation/gold/evaluate'
import { goldOptionsSchema } from '../../evaluation/gold/gold-standard'
import { taxonomySchema } from '../../taxonomy/model'
import { defineJob } from '../job'

export const job = defineJob(
  goldOptionsSchema.extend({ taxonomy: taxonomySchema, gold: taxonomySchema }),
  async ({ taxonomy, gold, ...options }) => evaluate(taxonomy, gold, options),
)

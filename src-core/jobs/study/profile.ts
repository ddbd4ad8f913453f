import * as z from 'zod'
import { profileOf } from '../../evaluation/profile/profile'
import { defineJob } from '../job'
import { received, sentTaxonomySchema } from '../sent-taxonomy'

export const job = defineJob(z.object({ taxonomy: sentTaxonomySchema }), async ({ taxonomy }) =>
  profileOf(received(taxonomy)),
)

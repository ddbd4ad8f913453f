import * as z from 'zod'
import { profileOf } from '../../evaluation/profile/profile'
import { taxonomySchema } from '../../taxonomy/model'
import { defineJob } from '../job'

export const job = defineJob(z.object({ taxonomy: taxonomySchema }), async ({ taxonomy }) =>
  profileOf(taxonomy),
)

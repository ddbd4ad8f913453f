import * as z from 'zod'
import { rankMovement } from '../../evaluation/profile/profile'
import { taxonomySchema } from '../../taxonomy/model'
import { defineJob } from '../job'

export const job = defineJob(
  z.object({ before: taxonomySchema, after: taxonomySchema }),
  async ({ before, after }) => rankMovement(before, after),
)

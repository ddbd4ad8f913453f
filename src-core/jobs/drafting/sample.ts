import * as z from 'zod'
import { sampleBranch, sampleCredit, sampleTitle } from '../../sample/instruments'
import { defineJob } from '../job'

/** The sample's documents are the corpus `{ files: [], sample: true }`. */
export const job = defineJob(z.object({}), async (_, context) => ({
  title: sampleTitle,
  credit: sampleCredit,
  ...(await sampleBranch(context)),
}))

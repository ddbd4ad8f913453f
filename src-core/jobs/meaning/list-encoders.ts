import * as z from 'zod'
import { encoderNames, type EncoderName } from '../../meaning/catalogue'
import { defineJob } from '../job'

/** Those of the hub's encoders that are on this computer, and whole. */
export const job = defineJob(z.object({}), async (_, { encoders }): Promise<EncoderName[]> => {
  const opened = await Promise.allSettled(encoderNames.map((name) => encoders!.open(name)))
  return encoderNames.filter((_, at) => opened[at].status === 'fulfilled')
})

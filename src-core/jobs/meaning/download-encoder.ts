import * as z from 'zod'
import { downloadSize, encoderNames, modelNameOf } from '../../meaning/catalogue'
import { defineJob } from '../job'

/** Fetches what is missing or damaged of one of the hub's encoders. Only the user's own request may start it. */
export const job = defineJob(z.object({ name: z.enum(encoderNames) }), async ({ name }, context) => {
  const stage = `Downloading ${modelNameOf(name)} (${downloadSize(name)})`
  await context.encoders!.download(name, (share) => context.report({ stage, share }))
  return { name }
})

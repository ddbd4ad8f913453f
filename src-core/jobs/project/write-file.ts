import * as z from 'zod'
import { fileRefSchema } from '../../io/file'
import { defineJob } from '../job'

/** Saves what the page made itself, such as a picture. */
export const job = defineJob(
  z.object({
    target: fileRefSchema,
    content: z.union([z.string(), z.instanceof(Uint8Array<ArrayBufferLike>)]),
  }),
  ({ target, content }, context) => context.write(target, content),
)

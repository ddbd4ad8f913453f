import * as z from 'zod'
import { readTaxonomy } from '../../formats/read'
import { fileRefSchema } from '../../io/file'
import { defineJob } from '../job'
import { readingProgress } from '../reading-progress'

export const job = defineJob(
  z.object({ file: fileRefSchema, language: z.string().optional() }),
  ({ file, language }, context) =>
    readTaxonomy(context.open(file), {
      language,
      onRead: readingProgress(context, `Reading ${file.name}`, file.size),
    }),
)

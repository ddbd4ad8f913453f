import * as z from 'zod'
import { readTaxonomyOrProject } from '../../project/read-taxonomy'
import { fileRefSchema } from '../../io/file'
import { defineJob } from '../job'
import { readingProgress } from '../../runtime/reading-progress'

export const job = defineJob(
  z.object({ file: fileRefSchema, language: z.string().optional(), keepSource: z.boolean().optional() }),
  ({ file, language, keepSource }, context) =>
    readTaxonomyOrProject(context.open(file), {
      language,
      keepSource,
      onRead: readingProgress(context, `Reading ${file.name}`, file.size),
    }),
)

import * as z from 'zod'
import { readTaxonomyOrProject } from '../../project/read-taxonomy'
import { fileRefSchema } from '../../io/file'
import { defineJob } from '../job'
import { readingProgress } from '../../runtime/reading-progress'
import { tableChoiceSchema } from '../../formats/table/choice'

export const job = defineJob(
  z.object({
    file: fileRefSchema,
    language: z.string().optional(),
    keepSource: z.boolean().optional(),
    table: tableChoiceSchema.optional(),
  }),
  ({ file, language, keepSource, table }, context) =>
    readTaxonomyOrProject(context.open(file), {
      language,
      keepSource,
      table,
      onRead: readingProgress(context, `Reading ${file.name}`, file.size),
    }),
)

import * as z from 'zod'
import { readTaxonomy } from '../../formats/read'
import { fileRefSchema } from '../../io/file'
import { defineJob } from '../job'

export const job = defineJob(
  z.object({ file: fileRefSchema, language: z.string().optional() }),
  ({ file, language }, context) => {
    let read = 0
    return readTaxonomy(context.open(file), {
      language,
      onRead(bytes) {
        read += bytes
        context.report({
          stage: `Reading ${file.name}`,
          share: file.size > 0 ? Math.min(1, read / file.size) : undefined,
        })
      },
    })
  },
)

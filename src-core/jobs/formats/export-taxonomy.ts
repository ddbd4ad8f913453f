import * as z from 'zod'
import { exportFormatFor, exportFormatNames } from '../../formats/catalogue'
import { writeTaxonomy } from '../../formats/write'
import { fileRefSchema } from '../../io/file'
import { taxonomySchema } from '../../taxonomy/model'
import { defineJob } from '../job'

export const job = defineJob(
  z.object({
    taxonomy: taxonomySchema,
    target: fileRefSchema,
    /** By default, the one that the target's name asks for. */
    format: z.enum(exportFormatNames).optional(),
    acceptedOnly: z.boolean().optional(),
  }),
  async ({ taxonomy, target, format = exportFormatFor(target.name), acceptedOnly }, context) => {
    context.report({ stage: `Writing ${target.name}` })
    const { content, ...report } = await writeTaxonomy(taxonomy, format, { acceptedOnly })
    await context.write(target, content)
    return report
  },
)

import * as z from 'zod'
import { formatNames } from '../../formats/catalogue'
import { sourceSchema } from '../../formats/source'
import { taxonomySchema } from '../../taxonomy/model'

export const exportRequestSchema = z.object({
  taxonomy: taxonomySchema,
  format: z.enum(formatNames),
  acceptedOnly: z.boolean().optional(),
  topicsAsSubclasses: z.boolean().optional(),
  source: sourceSchema.optional(),
})
export type ExportRequest = z.infer<typeof exportRequestSchema>

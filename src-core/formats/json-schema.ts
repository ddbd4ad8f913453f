import * as z from 'zod'
import { adviceSchema } from '../taxonomy/advice'
import {
  conceptSchema,
  estimateSchema,
  linkSchema,
  metadataSchema,
  retiredConceptSchema,
} from '../taxonomy/model'

export const formatVersion = 2

/** What a deleted concept held stays in the project. */
export const retiredRowSchema = retiredConceptSchema.omit({ former: true })

/** Exporting is what publishes a concept, so writing that down would make the second export differ. */
export const conceptRowSchema = conceptSchema
  .omit({ published: true })
  .extend(estimateSchema.omit({ id: true, scores: true }).shape)

/** Our JSON, as it may be read. `resources/espalier.schema.json` is generated from it. */
export const taxonomyFileSchema = z
  .object({
    format: z.literal('espalier'),
    formatVersion: z.literal([1, formatVersion]),
    metadata: metadataSchema.partial().optional(),
    concepts: z.array(conceptRowSchema.partial({ synonyms: true })).optional(),
    links: z.array(linkSchema).optional(),
    retired: z.array(retiredRowSchema).optional(),
    advice: z.array(adviceSchema).optional(),
  })
  .meta({
    title: 'Espalier taxonomy',
    description: 'Concepts, and the links from children to their parents.',
  })

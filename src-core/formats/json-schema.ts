import * as z from 'zod'
import { conceptSchema, linkSchema, metadataSchema, retiredConceptSchema } from '../taxonomy/model'

export const formatVersion = 1

/** Our JSON, as it may be read. `resources/espalier.schema.json` is generated from it. */
export const taxonomyFileSchema = z
  .object({
    format: z.literal('espalier'),
    formatVersion: z.literal(formatVersion),
    metadata: metadataSchema.partial().optional(),
    concepts: z.array(conceptSchema.omit({ published: true }).partial({ synonyms: true })).optional(),
    links: z.array(linkSchema).optional(),
    retired: z.array(retiredConceptSchema).optional(),
  })
  .meta({
    title: 'Espalier taxonomy',
    description: 'Concepts, and the links from children to their parents.',
  })

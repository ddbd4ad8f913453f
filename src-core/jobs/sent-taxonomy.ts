import * as z from 'zod'
import { taxonomySchema, type Taxonomy } from '../taxonomy/model'

/** Each slice is a JSON array of rows. The window writes them a few at a time, between key presses. */
const slicedSchema = taxonomySchema.pick({ metadata: true, retired: true }).extend({
  conceptSlices: z.array(z.string()),
  linkSlices: z.array(z.string()),
  estimateSlices: z.array(z.string()),
})
export type SlicedTaxonomy = z.infer<typeof slicedSchema>

export const sentTaxonomySchema = z.union([slicedSchema, taxonomySchema])

export function received(sent: SlicedTaxonomy | Taxonomy): Taxonomy {
  if ('concepts' in sent) return sent
  const { conceptSlices, linkSlices, estimateSlices, ...rest } = sent
  const rows = (slices: string[]): unknown[] => slices.flatMap((slice) => JSON.parse(slice))
  return taxonomySchema.parse({
    ...rest,
    concepts: rows(conceptSlices),
    links: rows(linkSlices),
    estimates: rows(estimateSlices),
  })
}

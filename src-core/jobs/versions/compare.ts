import * as z from 'zod'
import { compareTaxonomies } from '../../taxonomy/diff/compare'
import { defaultMetadata } from '../../taxonomy/defaults'
import type { Metadata } from '../../taxonomy/model'
import { metadataDifferences } from '../../taxonomy/diff/text-differences'
import { defineJob } from '../job'
import { received, sentTaxonomySchema } from '../sent-taxonomy'

/** Versions hold all the metadata. Of files, only the title and the licence are compared, and only where both hold some. */
export const job = defineJob(
  z.object({ before: sentTaxonomySchema, after: sentTaxonomySchema, withMetadata: z.boolean().optional() }),
  async ({ before, after, withMetadata }) => [
    ...metadataDifferences(
      before.metadata,
      withMetadata ? after.metadata : statedChanges(before.metadata, after.metadata),
    ),
    ...compareTaxonomies(received(before), received(after)),
  ],
)

function statedChanges(before: Metadata, after: Metadata): Metadata {
  const holdsSome = ({ title, licence }: Metadata): boolean =>
    title !== defaultMetadata.title || licence !== undefined
  return holdsSome(before) && holdsSome(after)
    ? { ...before, title: after.title, licence: after.licence }
    : before
}

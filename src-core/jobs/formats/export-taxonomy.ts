import * as z from 'zod'
import { exportFormatFor } from '../../formats/catalogue'
import { bytesSource, digestOf } from '../../formats/source'
import { writeTaxonomy } from '../../formats/write'
import { fileRefSchema } from '../../io/file'
import { unpackedName } from '../../io/file-name'
import { defineJob } from '../job'
import { exportRequestSchema } from './export-request'

export const job = defineJob(
  // Without a format, it is the one that the target's name asks for.
  exportRequestSchema.partial({ format: true }).extend({
    target: fileRefSchema,
    documentTotals: z.record(z.string(), z.number()).optional(),
    /** Those of a project's source. With them, even none, the source is never replaced with less than it holds. */
    digests: z.array(z.string()).optional(),
  }),
  async ({ taxonomy, target, digests, format: chosen, ...options }, context) => {
    const format = chosen ?? exportFormatFor(target.name, undefined, options.source)
    context.report({ stage: `Writing ${target.name}` })
    const existing = digests && context.openTarget(target)
    if (existing) {
      const { checkReplaceable } = await import('../../formats/overwriting')
      await checkReplaceable(existing, { taxonomy, format, digests, ...options })
    }
    const { content, ...report } = await writeTaxonomy(taxonomy, format, options)
    const isPacked = unpackedName(target.name) !== target.name
    await context.write(
      target,
      isPacked ? (await import('fflate')).gzipSync(Buffer.from(content), { mtime: 0 }) : content,
    )
    const isCopy = digests && format === options.source?.format
    return { ...report, digest: isCopy ? await digestOf(bytesSource(target.name, content)) : undefined }
  },
)

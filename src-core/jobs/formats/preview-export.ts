import { writeTaxonomy } from '../../formats/write'
import { defineJob } from '../job'
import { exportRequestSchema } from './export-request'

/** All that an export would report, without a file. */
export const job = defineJob(exportRequestSchema, async ({ taxonomy, format, ...options }) => {
  const { content, ...report } = await writeTaxonomy(taxonomy, format, options)
  return report
})

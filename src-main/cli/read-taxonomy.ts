import { runJob, type JobResult } from '@core/jobs'
import type { JobContext } from '@core/runtime/context'
import type { Taxonomy } from '@core/taxonomy/model'
import { encodingOf, type Encodings } from './encoding-option'
import { inputFile, note } from './terminal'

export interface TaxonomyReading {
  language?: string
  encoding?: Encodings
}

/** Reads a taxonomy in any format, and tells the user what could not be kept. */
export async function importTaxonomyFile(
  path: string,
  context: JobContext,
  { language, encoding }: TaxonomyReading,
): Promise<JobResult<'importTaxonomy'>> {
  const table = { encoding: encodingOf(path, encoding) }
  const imported = await runJob('importTaxonomy', { file: inputFile(path), language, table }, context)
  for (const line of imported.notes) note(`${path}: ${line}`)
  return imported
}

export async function readTaxonomyFile(
  path: string,
  context: JobContext,
  { language, encoding }: TaxonomyReading,
): Promise<Taxonomy> {
  return (await importTaxonomyFile(path, context, { language, encoding })).taxonomy
}

import { exportFormatFor, exportFormats } from '@core/formats/catalogue'
import type { Source } from '@core/formats/source'
import type { FileRef } from '@core/io/file'
import { runJob, type JobResult } from '@core/jobs'
import type { JobContext } from '@core/runtime/context'
import type { Taxonomy } from '@core/taxonomy/model'
import { counted, firstOf } from '@core/wording'
import type { TaxonomyReading } from './read-taxonomy'
import { encodingOf } from './encoding-option'
import { inputFile, note } from './terminal'

/** Reads a taxonomy that will be written again. Give its `source` to `writeTaxonomyFile`. */
export async function openTaxonomyFile(
  path: string,
  context: JobContext,
  { language, encoding }: TaxonomyReading,
): Promise<JobResult<'importTaxonomy'>> {
  const imported = await runJob(
    'importTaxonomy',
    { file: inputFile(path), language, table: { encoding: encodingOf(path, encoding) }, keepSource: true },
    context,
  )
  // What a file that is kept loses depends on the output, so writing reports it.
  if (!imported.source?.content) for (const line of imported.notes) note(`${path}: ${line}`)
  return imported
}

export interface WritingOptions {
  source?: Source
  /** A family of formats, as `--to` names it. */
  to?: string
  acceptedOnly?: boolean
  topicsAsSubclasses?: boolean
}

/** Writes back where the target is in the source's syntax. Tells the user what changed, and what was lost. */
export async function writeTaxonomyFile(
  taxonomy: Taxonomy,
  target: FileRef,
  context: JobContext,
  { to, ...options }: WritingOptions = {},
): Promise<JobResult<'exportTaxonomy'> & { formatName: string }> {
  const format = exportFormatFor(target.name, to, options.source)
  const written = await runJob('exportTaxonomy', { taxonomy, target, format, ...options }, context)
  const { changes = [], lines, notes } = written
  for (const { kind, items } of changes) note(`${kind} (${items.length}): ${firstOf(items)}.`)
  for (const line of notes) note(line)
  if (lines)
    note(
      `Compared with ${options.source!.name}: ${counted(lines.added, 'line')} added, ${lines.removed} removed.`,
    )
  return { ...written, formatName: exportFormats[format].name }
}

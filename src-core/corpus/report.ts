import { counted, grouped } from '../wording'
import { countCut, type Batch, type SkippedRecord } from './chunk'

/** What was read, merged and skipped in one file. */
export interface FileReport extends Pick<Batch, 'cuts' | 'notes'> {
  file: string
  /** In the curator's words: "PubMed XML". */
  format: string
  /** Records that gave a document, duplicates included. */
  records: number
  /** Those that have an abstract or other text beyond a title. */
  withText: number
  withTags: number
  /** Those left out because another copy is counted, or because PubMed has withdrawn them. */
  duplicates: number
  skippedCount: number
  /** The first hundred. */
  skipped: SkippedRecord[]
}

export type ReadingReport = FileReport[]

const listedSkips = 100

export function reportOnBatch(
  file: string,
  format: string,
  { documents, skipped, cuts, notes }: Batch,
): FileReport {
  let withText = 0
  let withTags = 0
  for (const { text, tags } of documents) {
    if (text) withText++
    if (tags.length > 0) withTags++
  }
  return {
    file,
    format,
    records: documents.length,
    withText,
    withTags,
    duplicates: 0,
    skippedCount: skipped.length,
    skipped: skipped.slice(0, listedSkips),
    cuts,
    notes,
  }
}

/** Joins the reports on two parts of one file. */
export function joinReports(earlier: FileReport, later: FileReport): FileReport {
  const notes = [...new Set([earlier.notes ?? [], later.notes ?? []].flat())]
  const joined = {
    ...earlier,
    notes: notes.length > 0 ? notes : undefined,
    records: earlier.records + later.records,
    withText: earlier.withText + later.withText,
    withTags: earlier.withTags + later.withTags,
    duplicates: earlier.duplicates + later.duplicates,
    skippedCount: earlier.skippedCount + later.skippedCount,
    skipped: earlier.skipped.concat(later.skipped).slice(0, listedSkips),
  }
  for (const [what, records] of Object.entries(later.cuts ?? {})) countCut(joined, what, records)
  return joined
}

/** A file's report, once it is known how each of its chunks merges. */
export function withDuplicates(
  report: FileReport,
  merges: ({ dropped: number[] } | undefined)[],
): FileReport {
  return { ...report, duplicates: merges.reduce((sum, merge) => sum + (merge?.dropped.length ?? 0), 0) }
}

/** What was cut out of records, a line for each kind, and the other notes on the files. */
export function notesOn(report: ReadingReport): string[] {
  const total: Pick<Batch, 'cuts'> = {}
  for (const { cuts = {} } of report) for (const what in cuts) countCut(total, what, cuts[what])
  return [
    ...report.flatMap(({ file, notes = [] }) => notes.map((note) => `${file}: ${note}`)),
    ...Object.entries(total.cuts ?? {}).map(
      ([what, records]) => `${what} was taken out of ${counted(records, 'record')}.`,
    ),
  ]
}

export function totalOf(
  report: ReadingReport,
  count: 'records' | 'duplicates' | 'skippedCount' | 'withTags',
): number {
  return report.reduce((sum, file) => sum + file[count], 0)
}

/** The report in words, a line each. */
export function describeReport(report: ReadingReport): string[] {
  const records = totalOf(report, 'records')
  const duplicates = totalOf(report, 'duplicates')
  const lines = [
    `Read ${counted(records, 'record')} from ${counted(report.length, 'file')}: ${counted(records - duplicates, 'document')}, ` +
      `${counted(duplicates, 'duplicate')} merged, ${grouped(totalOf(report, 'skippedCount'))} skipped.`,
  ]
  for (const { file, records, withText, withTags, skipped, skippedCount } of report) {
    if (records > 0 && withText === 0) {
      lines.push(`${file} has no abstracts, so only its titles ${withTags > 0 ? 'and tags ' : ''}are used.`)
    }
    for (const { line, reason } of skipped) lines.push(`Skipped ${file}, line ${line}: ${reason}`)
    if (skippedCount > skipped.length)
      lines.push(`Skipped ${grouped(skippedCount - skipped.length)} more in ${file}.`)
  }
  return lines.concat(notesOn(report))
}

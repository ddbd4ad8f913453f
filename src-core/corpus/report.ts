import { groupBy } from '../order'
import { counted, firstOf, grouped } from '../wording'
import { countCut, type Batch, type SkippedRecord } from './chunk'
import type { Document } from './document'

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
  /** The first few. */
  duplicateNames?: string[]
  skippedCount: number
  /** The first hundred. */
  skipped: SkippedRecord[]
}

export type ReadingReport = FileReport[]

const listedSkips = 100
export const namedDuplicates = 5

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
    duplicateNames: later.duplicateNames
      ? [...(earlier.duplicateNames ?? []), ...later.duplicateNames].slice(0, namedDuplicates)
      : earlier.duplicateNames,
    skippedCount: earlier.skippedCount + later.skippedCount,
    skipped: earlier.skipped.concat(later.skipped).slice(0, listedSkips),
  }
  for (const [what, records] of Object.entries(later.cuts ?? {})) countCut(joined, what, records)
  return joined
}

/**
 * The report on a file or a part of one, once it is known how each of its chunks merges. The duplicates are named from
 * `chunks`, which may end early or have holes.
 */
export function withDuplicates(
  report: FileReport,
  merges: ({ dropped: number[] } | undefined)[],
  chunks: (Pick<Document, 'id' | 'title'> | undefined)[][],
): FileReport {
  const duplicates = merges.reduce((sum, merge) => sum + (merge?.dropped.length ?? 0), 0)
  if (duplicates === 0) return report
  const duplicateNames = chunks
    .flatMap((documents, at) => merges[at]?.dropped.flatMap((position) => documents[position] ?? []) ?? [])
    .slice(0, namedDuplicates)
    .map(({ id, title }) => {
      const place = id.startsWith(report.file) ? id : `${report.file}, ${id}`
      return title ? `“${title.length > 80 ? `${title.slice(0, 79)}…` : title}” (${place})` : place
    })
  return { ...report, duplicates, duplicateNames }
}

/** The duplicates, the notes on the files, and a line for each kind of thing that was cut out of records. */
export function notesOn(report: ReadingReport): string[] {
  const total: Pick<Batch, 'cuts'> = {}
  for (const { cuts = {} } of report) for (const what in cuts) countCut(total, what, cuts[what])
  const notes = report.flatMap(({ file, notes = [] }) => notes.map((note) => ({ file, note })))
  return [
    ...duplicatesNote(report),
    ...[...groupBy(notes, ({ note }) => note)].map(
      ([note, alike]) =>
        `${firstOf(
          alike.map(({ file }) => file),
          5,
          ', ',
        )}: ${note}`,
    ),
    ...Object.entries(total.cuts ?? {}).map(
      ([what, records]) => `${what} was taken out of ${counted(records, 'record')}.`,
    ),
  ]
}

function duplicatesNote(report: ReadingReport): string[] {
  const names = report.flatMap(({ duplicateNames = [] }) => duplicateNames).slice(0, namedDuplicates)
  const unnamed = totalOf(report, 'duplicates') - names.length
  const more = unnamed > 0 ? `; and ${grouped(unnamed)} more` : ''
  return names.length > 0 ? [`Merged as duplicates: ${names.join('; ')}${more}.`] : []
}

export function totalOf(
  report: ReadingReport,
  count: 'records' | 'duplicates' | 'skippedCount' | 'withTags',
): number {
  return report.reduce((sum, file) => sum + file[count], 0)
}

/** The documents, the duplicates and the records that were skipped. */
export function recordsFound(report: ReadingReport): number {
  return totalOf(report, 'records') + totalOf(report, 'skippedCount')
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

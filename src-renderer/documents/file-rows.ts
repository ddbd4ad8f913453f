import type { CorpusFile } from '@core/corpus/document'
import { joinReports, type FileReport } from '@core/corpus/report'
import type { FileOutcome } from '@core/jobs/corpus/survey-corpus'
import { counted } from '@core/wording'

/** A file, or a folder with all the files that were found in it. */
export interface FileRow {
  name: string
  isFolder: boolean
  sources: CorpusFile[]
  report?: FileReport
  /** Why a file of the project can no longer be read. */
  problem?: string
}

export function fileRows(files: CorpusFile[], outcomes: FileOutcome[] = []): FileRow[] {
  const rows = new Map<string, FileRow>()
  files.forEach((source, at) => {
    const [name, ...below] = source.file.name.split('/')
    const isFolder = below.length > 0
    const key = isFolder ? `${name}/` : source.file.token
    const row = rows.get(key) ?? { name, isFolder, sources: [] }
    const { report, failure } = outcomes[at] ?? {}
    rows.set(key, row)
    row.sources.push(source)
    row.problem ??= failure?.message
    if (report) row.report = row.report ? joinReports(row.report, report) : report
  })
  return [...rows.values()]
}

export function formatOf({ isFolder, sources, report }: FileRow): string {
  return isFolder ? `Folder of ${counted(sources.length, 'file')}` : (report?.format ?? '')
}

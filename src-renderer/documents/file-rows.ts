import type { CorpusFile } from '@core/corpus/document'
import type { FileFailure } from '@core/corpus/preview'
import { joinReports, type FileReport } from '@core/corpus/report'
import type { FileRef } from '@core/io/file'
import { folderOf } from '@core/io/file-name'
import type { FileOutcome } from '@core/jobs/corpus/scan-corpus'
import { counted } from '@core/wording'

/** A file, or a folder with all the files that were found in it. */
export interface FileRow {
  name: string
  isFolder: boolean
  sources: CorpusFile[]
  report?: FileReport
  /** Why a file cannot be read. */
  failure?: FileFailure
  /** Its content is no longer what it was when it was added. */
  hasChanged?: boolean
}

export function fileRows(files: CorpusFile[], outcomes: FileOutcome[] = []): FileRow[] {
  const rows = new Map<string, FileRow>()
  files.forEach((source, at) => {
    const { report, failure, file } = outcomes[at] ?? {}
    // A file that is gone from its folder has a row of its own, so that it can be removed by itself.
    const folder = failure ? undefined : folderOf(source.file.name)
    const key = folder ? `${folder}/` : source.file.token
    const row = rows.get(key) ?? {
      name: folder ?? source.file.name,
      isFolder: Boolean(folder),
      sources: [],
      failure,
    }
    rows.set(key, row)
    row.sources.push(source)
    row.hasChanged ||= Boolean(report?.records) && differs(source.file, file!)
    if (report) row.report = row.report ? joinReports(row.report, report) : report
  })
  return [...rows.values()]
}

/** A project from before fingerprints were kept knows only the size. */
function differs(added: FileRef, now: FileRef): boolean {
  return added.fingerprint && now.fingerprint
    ? added.fingerprint !== now.fingerprint
    : added.size !== now.size
}

export function formatOf({ isFolder, sources, report }: FileRow): string {
  return isFolder ? `Folder of ${counted(sources.length, 'file')}` : (report?.format ?? '')
}

import type { Cache } from '../runtime/context'
import type { ColumnChoice, CorpusFile, Document } from './document'

export interface ReadOptions extends Omit<CorpusFile, 'file'> {
  /** Told how many bytes of the stored file each step consumed. */
  onRead?: (storedBytes: number) => void
  /** Keeps the text of PDFs, which is slow to get at. */
  cache?: Cache
}

export interface SkippedRecord {
  file: string
  /** Where the record begins; in a workbook, its row. */
  line: number
  reason: string
}

export interface Batch {
  documents: Document[]
  skipped: SkippedRecord[]
}

/** Whole records, still as UTF-8. The bytes are overwritten when the next parcel is asked for. */
export interface Block {
  bytes: Uint8Array
  firstLine: number
}

/** A piece of a file that can be posted to another thread and unpacked there. */
export type Parcel = {
  file: string
  /** In the curator's words. */
  format: string
} & (
  | ({ kind: 'json-lines'; columns?: ColumnChoice } & Block)
  | ({ kind: 'pubmed-xml' } & Block)
  | ({ kind: 'parsed' } & Batch)
)

/** Hosts name a file that was found in a folder by its path from that folder. */
export function isFromFolder(file: string): boolean {
  return file.includes('/')
}

/** Adds a record to a batch: as a document, or as skipped if it holds nothing. Its place stands in for a missing ID. */
export function addRecord(batch: Batch, file: string, line: number, document: Document): void {
  if (!document.title && !document.text && document.tags.length === 0) {
    batch.skipped.push({ file, line, reason: 'It has no title, text or tags.' })
    return
  }
  document.id ||= `${file}:${line}`
  batch.documents.push(document)
}

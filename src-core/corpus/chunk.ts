import type { ColumnChoice, Document } from './document'

export interface SkippedRecord {
  file: string
  /** Where the record begins; in a workbook, its row. */
  line: number
  reason: string
}

export interface Batch {
  documents: Document[]
  skipped: SkippedRecord[]
  /** What was taken out of its records, in the curator's words, and out of how many. */
  cuts?: Record<string, number>
  /** Other lines for the report. */
  notes?: string[]
  /** The citations that a PubMed update file withdraws. */
  withdrawn?: Pick<Document, 'pmid' | 'version'>[]
}

/** Whole records, still as UTF-8. The bytes are overwritten when the next chunk is asked for. */
export interface Block {
  bytes: Uint8Array
  firstLine: number
}

/** A piece of a file that can be posted to another thread and parsed there. */
export type Chunk = {
  file: string
  /** In the curator's words. */
  format: string
} & (
  | ({ kind: 'json-lines'; columns?: ColumnChoice; notes?: string[] } & Block)
  | ({ kind: 'pubmed-xml'; withCitations?: boolean } & Block)
  | ({ kind: 'parsed' } & Batch)
)

export function emptyBatch(): Batch {
  return { documents: [], skipped: [] }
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

export function countCut(batch: Pick<Batch, 'cuts'>, what: string, records = 1): void {
  batch.cuts = { ...batch.cuts, [what]: (batch.cuts?.[what] ?? 0) + records }
}

/** A file that is one document. */
export function batchOfOne(file: string, document: Document): Batch {
  const batch = emptyBatch()
  addRecord(batch, file, 1, { ...document, id: file })
  return batch
}

const megabyte = 1 << 20

/** Each is far above what users bring. docs/reference/limits.md states them. */
export const limits = {
  /** One record, row or line. */
  recordBytes: 32 * megabyte,
  /** A file that has to be held whole, and a workbook or PDF once unpacked. */
  wholeFileBytes: 400 * megabyte,
  /** Rows times columns, empty cells included. */
  workbookCells: 20_000_000,
  /** The lines of one row of a table. */
  rowLines: 100_000,
  /** Elements within elements. */
  xmlDepth: 1000,
  /** Its parser needs far more memory than the text does. */
  markdownBytes: 8 * megabyte,
  /** The documents that the window lists, whose texts are copied into the cache. */
  browsedDocuments: 500_000,
  browsedBytes: 1500 * megabyte,
  /** A workbook is built whole in memory. */
  taggedWorkbookRows: 150_000,
  terms: 100_000,
  labelLength: 1000,
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / megabyte)} MB`
}

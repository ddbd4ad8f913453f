import { InputError } from '../input-error'
import { beginsWith, peek, signatures, type PeekedSource } from './bytes'
import { columnKey } from './column-key'
import { delimitedRows, firstRows, type Dialect, type Row } from './delimited'
import type { ByteSource } from './file'
import { headText } from './text'
import { withoutTotalRow } from './total-row'

export type { Row }

/**
 * Whether a row is the header. `keys` are its cells as `columnKey` gives them, and `above` the rows before it,
 * empty ones included.
 */
export type HeaderTest = (keys: string[], above: string[][]) => boolean

export interface TableHead {
  file: string
  /** As written. */
  header: string[]
  /** The header as `columnKey` gives it. */
  keys: string[]
}

export interface Table extends TableHead {
  /** Those below the header, without the empty ones and a row of totals. */
  rows: Row[]
}

export interface TableStream extends TableHead {
  batches: AsyncIterable<Row[]> | Row[][]
}

/** How far down a header may stand. */
const headerDepth = 30

/** Tabs come first, so that the commas in a table of one column stay text. */
const delimiters = ['\t', ',', ';']

export function isWorkbook(source: PeekedSource): boolean {
  if (beginsWith(source.head, signatures.oldOffice)) {
    throw new InputError(`${source.name} is in an old Microsoft Office format. Save it as XLSX, CSV or text.`)
  }
  return beginsWith(source.head, signatures.zip)
}

/**
 * Reads CSV, TSV or XLSX, whatever the file is called. Gives undefined if no row passes as the header.
 * Of a workbook it reads the first sheet that has one.
 */
export async function readTable(source: ByteSource, isHeader: HeaderTest): Promise<Table | undefined> {
  const stream = await streamTable(await peek(source), [isHeader])
  if (!stream) return undefined
  const { batches, ...head } = stream
  const rows: Row[] = []
  for await (const batch of withoutTotalRow(batches)) {
    for (const row of batch) {
      requireSoundRow(head, row)
      rows.push(row)
    }
  }
  return { ...head, rows }
}

/** The tests are tried in turn. A text file in which none finds a header is left unread. */
export async function streamTable(
  source: PeekedSource,
  tests: HeaderTest[],
  quoted = true,
): Promise<TableStream | undefined> {
  const file = source.name
  if (isWorkbook(source)) {
    const sheets = await (await import('./workbook')).readSheets(source)
    const tops = sheets.map((rows) => rows.slice(0, headerDepth).map((row) => row.cells))
    const found = tests.flatMap((test) => findHeaders(tops, test))[0]
    return (
      found && { file, ...found.head, batches: [sheets[found.reading].slice(found.row + 1).filter(isFilled)] }
    )
  }
  const text = headText(source)
  const dialects: Dialect[] = delimiters.map((delimiter) => ({ delimiter, quoted }))
  const tops = dialects.map((dialect) => firstRows(text, dialect, headerDepth))
  const widestFirst = (a: Header, b: Header): number => b.head.keys.length - a.head.keys.length
  const found = tests.flatMap((test) => findHeaders(tops, test).sort(widestFirst))[0]
  return (
    found && {
      file,
      ...found.head,
      batches: below(found.row, delimitedRows(source, dialects[found.reading])),
    }
  )
}

/** Refuses a row that could not be read, or whose cells have shifted. */
export function requireSoundRow(table: TableHead, row: Row): void {
  if (row.fault) throw new InputError(`${table.file}, row ${row.line}: ${row.fault}`)
  const stray = strayCell(table, row)
  if (stray < 0) return
  throw cellError(table, row, stray, 'this cell has no header. Put a label that holds a comma in quotes.')
}

/** "terms.csv, row 7, column B (synonyms): …" */
export function cellError(table: TableHead, row: Row, column: number, problem: string): InputError {
  const name = table.header[column] ? ` (${table.header[column]})` : ''
  return new InputError(`${table.file}, row ${row.line}, column ${columnLetters(column)}${name}: ${problem}`)
}

/** The first column past the header's end in which a row holds something, or -1. Its cells have then shifted. */
export function strayCell(table: TableHead, row: Row): number {
  return row.cells.findIndex((cell, column) => column >= table.header.length && cell !== '')
}

interface Header {
  /** Which sheet or dialect. */
  reading: number
  row: number
  head: Omit<TableHead, 'file'>
}

function findHeaders(tops: string[][][], isHeader: HeaderTest): Header[] {
  return tops.flatMap((rows, reading) => {
    const row = rows.findIndex((cells, index) => isHeader(cells.map(columnKey), rows.slice(0, index)))
    return row < 0 ? [] : [{ reading, row, head: { header: rows[row], keys: rows[row].map(columnKey) } }]
  })
}

async function* below(headerRow: number, batches: AsyncIterable<Row[]>): AsyncGenerator<Row[]> {
  let seen = 0
  for await (const rows of batches) yield rows.filter((row) => seen++ > headerRow && isFilled(row))
}

/** Text that is copied from a chat or a README often brings the lines that open and close a Markdown code block. */
export function isFence(line: string): boolean {
  return /^```\w*$/.test(line)
}

function isFilled(row: Row): boolean {
  return row.fault !== undefined || row.cells.some((cell, column) => cell && !(column === 0 && isFence(cell)))
}

function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26))
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last
}

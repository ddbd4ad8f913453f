import { InputError } from '../input-error'
import { counted } from '../wording'
import { beginsWith, peek, signatures, type PeekedSource } from './bytes'
import { columnKey } from './column-key'
import { delimitedRows, firstRows, type Dialect, type Row } from './delimited'
import type { ByteSource } from './file'
import { hasExtension } from './file-name'
import { headText } from './text'
import { withoutTotalRows } from './total-row'

export type { Row }

/**
 * Whether a row is the header. `keys` are its cells as `columnKey` gives them, and `above` the rows before it,
 * empty ones included.
 */
export type HeaderTest = (keys: string[], above: string[][]) => boolean

export interface TableHead {
  file: string
  /** Given where a workbook has several that hold something. */
  sheet?: string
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
  /** Which of the tests found the header. */
  test: number
  /** The rows over the header, empty ones included. */
  above: string[][]
  /** Those of the header, which may turn out to be a row like the others. */
  indents?: Row['indents']
  batches: AsyncIterable<Row[]> | Row[][]
}

/** How far down a header may stand. */
const headerDepth = 30

/** Tabs come first, so that the commas in a table of one column stay text. */
const delimiters = ['\t', ',', ';', '|']

export function isWorkbook(source: PeekedSource): boolean {
  if (beginsWith(source.head, signatures.oldOffice)) {
    const advice = hasExtension(source.name, 'xls')
      ? 'is an Excel 97–2003 workbook (XLS). Save it as XLSX or CSV.'
      : hasExtension(source.name, 'doc')
        ? 'is a Word 97–2003 document (DOC). Save it as DOCX, or a list as plain text.'
        : 'is in an old Microsoft Office format, or has a password. Save it without one, as XLSX, CSV or text.'
    throw new InputError(`${source.name} ${advice}`)
  }
  return beginsWith(source.head, signatures.zip)
}

/**
 * Reads CSV, TSV, XLSX or ODS, whatever the file is called: a table for each sheet in which a row passes as the header.
 * The notes name the sheets and the rows of totals that were left out.
 */
export async function readTables(
  source: ByteSource,
  isHeader: HeaderTest,
): Promise<{ tables: Table[]; notes: string[] }> {
  const { tables: streams, otherSheets } = await streamTables(await peek(source), () => [isHeader])
  const notes = otherSheets.map(sheetLeftOut)
  const tables: Table[] = []
  for (const { batches, ...head } of streams) {
    const rows: Row[] = []
    for await (const batch of withoutTotalRows({ ...head, batches }, (note) => notes.push(note))) {
      for (const row of batch) {
        requireSoundRow(head, row)
        rows.push(row)
      }
    }
    tables.push({ ...head, rows })
  }
  return { tables, notes }
}

export function sheetLeftOut(sheet: string): string {
  return `The sheet "${sheet}" was left out, since it lacks the columns that are read.`
}

/** A line for the report on a title or other rows over the header, if there are any. */
export function aboveLeftOut({ above, sheet }: Pick<TableStream, 'above' | 'sheet'>): string[] {
  const starts = above
    .flatMap((cells) => cells.find(Boolean) ?? [])
    .filter((cell) => !isFence(cell) && !/^sep=/.test(cell))
  const place = `above the header${sheet ? ` of the sheet "${sheet}"` : ''}`
  return starts.length > 0
    ? [`Left out ${counted(starts.length, 'row')} ${place}: "${starts[0].slice(0, 60)}".`]
    : []
}

export interface TableStreams {
  /** In the order of the sheets. Text holds one at most. */
  tables: TableStream[]
  /** The sheets that hold something, but no header. */
  otherSheets: string[]
}

/** Each sheet's tests are tried in turn. A text file in which none finds a header is left unread. */
export async function streamTables(
  source: PeekedSource,
  testsFor: (sheet?: string) => HeaderTest[],
  quoted = true,
): Promise<TableStreams> {
  if (!isWorkbook(source)) {
    const table = delimitedTable(source, testsFor(), quoted)
    return { tables: table ? [table] : [], otherSheets: [] }
  }
  const streams: TableStreams = { tables: [], otherSheets: [] }
  const sheets = (await (await import('./workbook')).readSheets(source)).filter(({ rows }) =>
    rows.some(isFilled),
  )
  for (const { name, rows } of sheets) {
    const sheet = sheets.length > 1 ? name : undefined
    const found = findHeader([rows.slice(0, headerDepth).map(({ cells }) => cells)], testsFor(sheet))
    if (!found) streams.otherSheets.push(name)
    else
      streams.tables.push({
        file: source.name,
        sheet,
        ...found.head,
        indents: rows[found.row].indents,
        batches: [rows.slice(found.row + 1).filter(isFilled)],
      })
  }
  return streams
}

function delimitedTable(source: PeekedSource, tests: HeaderTest[], quoted: boolean): TableStream | undefined {
  const file = source.name
  const text = headText(source)
  const dialects: Dialect[] = delimiters.map((delimiter) => ({ delimiter, quoted }))
  const tops = dialects.map((dialect) => firstRows(text, dialect, headerDepth))
  const found = findHeader(tops, tests)
  if (!found) return undefined
  const { head, row, dialect } = found
  // R heads every column but that of its row numbers.
  const body = tops[dialect].slice(row + 1, row + 3).filter((cells) => cells.some(Boolean))
  const isShifted = (cells: string[], at: number): boolean =>
    cells.length === head.header.length + 1 && cells[0] === String(at + 1)
  if (body.length > 1 && head.header.length > 1 && body.every(isShifted))
    for (const names of [head.header, head.keys]) names.unshift('')
  return { file, ...head, batches: below(row, delimitedRows(source, dialects[dialect])) }
}

/** Refuses a row that could not be read, or whose cells have shifted. */
export function requireSoundRow(table: TableHead, row: Row): void {
  if (row.fault) throw new InputError(`${placeOf(table, row)}: ${row.fault}`)
  const stray = strayCell(table, row)
  if (stray < 0) return
  throw cellError(table, row, stray, 'this cell has no header. Put a label that holds a comma in quotes.')
}

/** "terms.csv, row 7, column B (synonyms): …" */
export function cellError(table: TableHead, row: Row, column: number, problem: string): InputError {
  const name = table.header[column] ? ` (${table.header[column]})` : ''
  return new InputError(`${placeOf(table, row)}, column ${columnLetters(column)}${name}: ${problem}`)
}

/** The first column past the header's end in which a row holds something, or -1. Its cells have then shifted. */
export function strayCell(table: TableHead, row: Row): number {
  return row.cells.findIndex((cell, column) => column >= table.header.length && cell !== '')
}

interface Header {
  dialect: number
  row: number
  head: Pick<TableStream, 'header' | 'keys' | 'test' | 'above'>
}

/** `tops` are a table's first rows in each dialect. The first test that passes decides, and then the widest header. */
function findHeader(tops: string[][][], tests: HeaderTest[]): Header | undefined {
  for (const [test, isHeader] of tests.entries()) {
    const headers = tops.flatMap((rows, dialect): Header[] => {
      const row = rows.findIndex(
        (cells, index) => isHeader(cells.map(columnKey), rows.slice(0, index)) && !isStrayLine(rows, index),
      )
      return row < 0
        ? []
        : [
            {
              dialect,
              row,
              head: { header: rows[row], keys: rows[row].map(columnKey), test, above: rows.slice(0, row) },
            },
          ]
    })
    if (headers.length > 0) return headers.sort((a, b) => b.head.keys.length - a.head.keys.length)[0]
  }
  return undefined
}

/** In a plain list, a line such as "Name, Personal" is no header: the lines around it have one cell. */
function isStrayLine(rows: string[][], index: number): boolean {
  const [before, after] = [rows.slice(0, index), rows.slice(index + 1)].map((part) =>
    part.filter((cells) => cells.some(Boolean)),
  )
  const wide = after.filter((cells) => cells.length > 1).length
  return (
    rows[index].length > 1 &&
    before.length > 0 &&
    before.length + after.length > 3 &&
    wide * 4 <= after.length &&
    before.every((cells) => cells.length === 1)
  )
}

function placeOf({ file, sheet }: TableHead, { line }: Row): string {
  return `${file}, ${sheet ? `sheet "${sheet}", ` : ''}row ${line}`
}

async function* below(headerRow: number, batches: AsyncIterable<Row[]>): AsyncGenerator<Row[]> {
  let seen = 0
  for await (const rows of batches) yield rows.filter((row) => seen++ > headerRow && isFilled(row))
}

/** Text that is copied from a chat or a README often brings the lines that open and close a Markdown code block. */
function isFence(line: string): boolean {
  return /^```\w*$/.test(line)
}

/** Files that were joined repeat their header. */
export function repeatsHeader({ header }: TableHead, { cells }: Row): boolean {
  return header.every((name, column) => name === cells[column])
}

/** The rule under the header of a Markdown table counts as empty. */
function isFilled({ fault, cells }: Row): boolean {
  return (
    fault !== undefined ||
    cells.some((cell, column) => cell && !/^:?-{3,}:?$/.test(cell) && !(column === 0 && isFence(cell)))
  )
}

export function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26))
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last
}

import { strFromU8, unzipSync } from 'fflate'
import readWorkbook from 'read-excel-file/universal'
import { InputError } from '../input-error'
import { readWhole, tooLarge } from './bytes'
import type { Row } from './delimited'
import type { ByteSource } from './file'
import { limits } from './limits'
import { hasExtension } from './file-name'
import { isOds, odsSheets, tooManyCells } from './office'
import { columnNumber, findIndents } from './xlsx-indents'

export interface Sheet {
  name: string
  /** Empty ones included. */
  rows: Row[]
}

/** Every sheet of an XLSX or ODS file. */
export async function readSheets(source: ByteSource): Promise<Sheet[]> {
  const bytes = await readWhole(source)
  if (isOds(bytes)) return odsSheets(source.name, bytes)
  try {
    checkSize(source.name, bytes)
    const read = await readWorkbook(bytes.buffer as ArrayBuffer, { trim: false })
    const sheets = new Map(read.map(({ sheet, data }) => [sheet, data.map(rowOf)]))
    findIndents(source.name, bytes, (sheet, line, column, level) => {
      const row = sheets.get(sheet)?.[line]
      if (row?.cells[column]) indent(row, column, 2 * level)
    })
    return Array.from(sheets, ([name, rows]) => ({ name, rows }))
  } catch (error) {
    if (error instanceof InputError) throw error
    if (hasExtension(source.name, 'docx', 'odt', 'pages'))
      throw new InputError(
        `${source.name} is a word processor's file. Save it as plain text, or paste what it holds.`,
      )
    throw new InputError(
      `${source.name} is not an XLSX workbook, or is damaged. If it is a ZIP archive, unpack it.`,
    )
  }
}

/** The library unzips everything and fills in every empty cell, so a small file could take all the memory there is. */
function checkSize(file: string, bytes: Uint8Array): void {
  let size = 0
  const sheets = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if ((size += originalSize) > limits.wholeFileBytes) throw tooLarge(file)
      return name.includes('worksheets/')
    },
  })
  let cells = 0
  for (const sheet of Object.values(sheets)) {
    let rows = 0
    let columns = 0
    for (const [, letters, row] of strFromU8(sheet).matchAll(
      / r=["']([A-Z]*)(\d+)["'][^<>]{0,200}(?<!\/)>/g,
    )) {
      rows = Math.max(rows, Number(row))
      columns = Math.max(columns, columnNumber(letters))
    }
    cells += rows * Math.max(columns, 10)
  }
  if (cells > limits.workbookCells) throw tooManyCells(file)
}

function rowOf(cells: unknown[], index: number): Row {
  const row: Row = { line: index + 1, cells: cells.map(cellText) }
  cells.forEach((cell, column) => {
    const spaces = typeof cell === 'string' && /^[^\S\n]+/.exec(cell)?.[0]
    if (spaces) indent(row, column, spaces.replaceAll('\t', '    ').length)
  })
  return row
}

function indent(row: Row, column: number, steps: number): void {
  row.indents ??= []
  row.indents[column] = (row.indents[column] ?? 0) + steps
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '').trim()
}

import { escapeUTF8 } from 'entities'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import writeXlsxFile from 'write-excel-file/universal'
import { grouped } from '../wording'
import { xmlText } from './export/xml-text'
import type { Notes } from './notes'

export type CellValue = string | number | undefined

export interface CellStyle {
  fontWeight?: 'bold'
  fontSize?: number
  textColor?: string
  backgroundColor?: string
  borderColor?: string
  borderStyle?: 'thin'
  wrap?: boolean
  /** Of its row, in points. */
  height?: number
  alignVertical?: 'top' | 'center'
}

export interface Sheet {
  name: string
  rows: (CellValue | ({ value: CellValue } & CellStyle))[][]
  /** In characters. */
  widths: number[]
  /** The rows that stay in view. One by default. */
  frozenRows?: number
  /** It prints across a landscape page. */
  fitsPageWidth?: boolean
  /** A range, such as `A5:H90`, whose first row gets buttons to sort and filter by. */
  filtered?: string
  /** Ranges whose cells offer a list: `"a,b"` with its quotes, or a range. Any other text may still be typed. */
  lists?: { range: string; source: string }[]
}

/** Excel offers to repair a workbook with a longer one. */
const longestCell = 32_767

/** Texts are cells of the string type, which no spreadsheet runs as a formula. The same sheets give the same bytes. */
export async function writeSheets(sheets: Sheet[], notes: Notes): Promise<Uint8Array> {
  const blob = await writeXlsxFile(
    sheets.map(({ name, rows, widths, frozenRows = 1 }) => ({
      sheet: name,
      data: rows.map((row) =>
        row.map((cell) => cellOf(typeof cell === 'object' ? cell : { value: cell }, notes)),
      ),
      stickyRowsCount: frozenRows,
      columns: widths.map((width) => ({ width })),
    })),
  ).toBlob()
  const parts = unzipSync(new Uint8Array(await blob.arrayBuffer()))
  sheets.forEach((sheet, at) => {
    const [path, controls] = [`xl/worksheets/sheet${at + 1}.xml`, controlsOf(sheet)]
    if (!controls) return
    const fitting = sheet.fitsPageWidth ? '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>' : ''
    const xml = strFromU8(parts[path]).replace('<sheetViews>', (start) => fitting + start)
    parts[path] = strToU8(xml.replace('</sheetData>', (end) => end + controls))
  })
  // The library stamps each part with the time.
  return zipSync(parts, { mtime: new Date(2000, 0), level: 3 })
}

function cellOf({ value: cell, ...style }: { value: CellValue } & CellStyle, notes: Notes): object | null {
  if (cell === undefined || cell === '')
    return Object.keys(style).length > 0 ? { ...style, type: String, format: '@' } : null
  if (typeof cell === 'number') return { ...style, type: Number, value: cell }
  if (cell.length > longestCell) {
    notes.add(`Texts cut to the ${grouped(longestCell)} characters that a cell holds`, cell.slice(0, 60))
  }
  // In a workbook, _x000A_ is itself an escape.
  const escaped = xmlText(cell.slice(0, longestCell), notes).replace(/_(?=x[0-9a-f]{4}_)/gi, '_x005F_')
  // The library keeps its texts as the keys of an object, where "constructor" is taken.
  const value =
    escaped in Object.prototype
      ? `_x00${escaped.charCodeAt(0).toString(16).toUpperCase()}_${escaped.slice(1)}`
      : escaped
  // The text format keeps "=x" and "007" as they are when the user edits the cell.
  return { ...style, type: String, value, ...(!/^\p{L}/u.test(value) && { format: '@' }) }
}

/** The library writes no filters, lists or fitting to the page. */
function controlsOf({ filtered, fitsPageWidth, lists = [] }: Sheet): string {
  const validations = lists.map(
    ({ range, source }) =>
      `<dataValidation type="list" allowBlank="1" sqref="${range}"><formula1>${escapeUTF8(source)}</formula1></dataValidation>`,
  )
  return (
    (filtered ? `<autoFilter ref="${filtered}"/>` : '') +
    (lists.length > 0
      ? `<dataValidations count="${lists.length}">${validations.join('')}</dataValidations>`
      : '') +
    (fitsPageWidth ? '<pageSetup orientation="landscape" fitToHeight="0"/>' : '')
  )
}

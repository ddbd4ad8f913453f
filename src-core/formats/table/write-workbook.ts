import { unzipSync, zipSync } from 'fflate'
import writeXlsxFile from 'write-excel-file/universal'
import { grouped } from '../../wording'
import { xmlText } from '../export/xml-text'
import type { Notes } from '../notes'
import type { Cell } from './rows'

/** Excel offers to repair a workbook with a longer one. */
const longestCell = 32_767

/** Texts are cells of the string type, which no spreadsheet runs as a formula. */
export async function writeWorkbook([header, ...rows]: Cell[][], notes: Notes): Promise<Uint8Array> {
  const cellOf = (cell: Cell): object | null => {
    if (cell === undefined || cell === '') return null
    if (typeof cell === 'number') return { type: Number, value: cell }
    if (cell.length > longestCell) {
      notes.add(`Texts cut to the ${grouped(longestCell)} characters that a cell holds`, cell.slice(0, 60))
    }
    // In a workbook, _x000A_ is itself an escape.
    const value = xmlText(cell.slice(0, longestCell), notes).replace(/_(?=x[0-9a-f]{4}_)/gi, '_x005F_')
    // The text format keeps "=x" and "007" as they are when the user edits the cell.
    return /^\p{L}/u.test(value) ? { type: String, value } : { type: String, value, format: '@' }
  }
  const sheet = [
    header.map((value) => ({ value, fontWeight: 'bold' as const })),
    ...rows.map((row) => row.map(cellOf)),
  ]
  const blob = await writeXlsxFile(sheet, {
    sheet: 'Taxonomy',
    stickyRowsCount: 1,
    columns: header.map((_, column) => ({ width: column < 2 ? 36 : 14 })),
  }).toBlob()
  // The library stamps each part with the time, and the same state must give the same bytes.
  return zipSync(unzipSync(new Uint8Array(await blob.arrayBuffer())), { mtime: new Date(2000, 0), level: 3 })
}

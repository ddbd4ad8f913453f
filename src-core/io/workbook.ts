import { unzipSync } from 'fflate'
import readWorkbook from 'read-excel-file/universal'
import { InputError } from '../input-error'
import { readWhole, tooLarge } from './bytes'
import type { Row } from './delimited'
import type { ByteSource } from './file'
import { limits } from './limits'

/** The rows of each sheet of an XLSX file, empty ones included. */
export async function readSheets(source: ByteSource): Promise<Row[][]> {
  const bytes = await readWhole(source)
  try {
    if (unzippedSize(bytes) > limits.wholeFileBytes) throw tooLarge(source.name)
    const sheets = await readWorkbook(bytes.buffer as ArrayBuffer)
    return sheets.map(({ data }) => data.map((cells, row) => ({ line: row + 1, cells: cells.map(cellText) })))
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError(
      `${source.name} is not an XLSX workbook, or is damaged. If it is a ZIP archive, unpack it.`,
    )
  }
}

function unzippedSize(bytes: Uint8Array): number {
  let size = 0
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize
      return false
    },
  })
  return size
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '').trim()
}

// Excel's indent button sets a style, which the library that reads the cells passes over.
import { strFromU8, unzipSync } from 'fflate'
import { InputError } from '../input-error'
import { xmlParser } from './xml-parser'

type Attributes = Record<string, string>

/** Tells `onIndent` of each cell that has an indent. Rows and columns count from 0. */
export function findIndents(
  file: string,
  bytes: Uint8Array,
  onIndent: (sheet: string, row: number, column: number, level: number) => void,
): void {
  const walk = (part: string, onOpen: (name: string, attributes: Attributes) => unknown): void => {
    const content = unzipSync(bytes, { filter: ({ name }) => name === part })[part]
    if (!content) return
    xmlParser(
      { position: false, xmlns: false },
      {
        onText() {},
        onOpen: ({ name, attributes }) => onOpen(name.slice(name.indexOf(':') + 1), attributes),
        fault: (problem) => new InputError(`${file} is damaged: ${problem}`),
      },
    )
      .write(strFromU8(content))
      .close()
  }

  const levels: number[] = []
  let inCellStyles = false
  walk('xl/styles.xml', (name, { indent }) => {
    if (/^(?:cell(?:Style)?Xfs|cellStyles|dxfs)$/.test(name)) inCellStyles = name === 'cellXfs'
    if (inCellStyles && name === 'xf') levels.push(0)
    if (inCellStyles && name === 'alignment') levels[levels.length - 1] = Math.min(Number(indent) || 0, 250)
  })
  if (!levels.some(Boolean)) return

  const parts = new Map<string, string>()
  walk('xl/_rels/workbook.xml.rels', (_, { Id, Target = '' }) =>
    parts.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`),
  )
  walk('xl/workbook.xml', (element, sheet) => {
    if (element !== 'sheet') return
    let [row, column] = [-1, -1]
    // A row or cell without an address follows the one before.
    walk(parts.get(sheet['r:id']) ?? '', (name, { r, s = '0' }) => {
      if (name === 'row') [row, column] = [r ? Number(r) - 1 : row + 1, -1]
      if (name !== 'c') return
      column = r ? columnNumber(r.replace(/\d+/, '')) - 1 : column + 1
      if (levels[Number(s)] > 0) onIndent(sheet.name, row, column, levels[Number(s)])
    })
  })
}

/** 1 for "A", 27 for "AA". */
export function columnNumber(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)
}

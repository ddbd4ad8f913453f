// The XML inside the files of LibreOffice and Word, which are ZIP archives.
import { strFromU8, unzipSync } from 'fflate'
import type { SaxesTagPlain } from 'saxes'
import { InputError } from '../input-error'
import { grouped } from '../wording'
import { tooLarge } from './bytes'
import type { Row } from './delimited'
import { limits } from './limits'
import { xmlParser, type XmlHandlers } from './xml-parser'

type Handlers = Omit<XmlHandlers<SaxesTagPlain>, 'fault'>

/** Comments, footnotes, deleted passages, field codes, and the second copy of a text box. */
const asides =
  /^(?:office:annotation|text:(?:note|tracked-changes|table-of-content)|w:(?:del|moveFrom|instrText|pPr)|mc:Fallback)$/
const spaces = /^(?:text:(?:s|tab)|w:tab)$/
const breaks = /^(?:text:(?:p|h|line-break)|w:(?:p|br|cr))$/

/** Gives the main part's text, with a line break after each paragraph, and its elements. */
function parseContent(file: string, bytes: Uint8Array, { onText, onOpen, onClose }: Handlers): void {
  const damaged = (): InputError => new InputError(`${file} is damaged, or is not what its name says.`)
  let parts: Uint8Array[]
  try {
    parts = Object.values(
      unzipSync(bytes, {
        filter({ name, originalSize }) {
          const isContent = name === 'content.xml' || /^word\/document\d?\.xml$/.test(name)
          if (isContent && originalSize > limits.wholeFileBytes) throw tooLarge(file)
          return isContent
        },
      }),
    )
  } catch (error) {
    throw error instanceof InputError ? error : damaged()
  }
  if (parts.length === 0) throw damaged()
  let [openAsides, openTexts] = [0, 0]
  const count = (name: string, step: number): void => {
    if (asides.test(name)) openAsides += step
    if (/^(?:text:[ph]|w:t)$/.test(name)) openTexts += step
  }
  xmlParser(
    {},
    {
      onText: (text) => openAsides === 0 && openTexts > 0 && onText(text),
      onOpen(tag) {
        count(tag.name, 1)
        onOpen?.(tag)
      },
      onClose(tag) {
        if (openAsides === 0 && spaces.test(tag.name)) onText(' ')
        if (openAsides === 0 && breaks.test(tag.name)) onText('\n')
        if (tag.name === 'w:noBreakHyphen') onText('-')
        count(tag.name, -1)
        onClose?.(tag)
      },
      fault: (problem) => new InputError(`${file} is damaged: ${problem}`),
    },
  )
    .write(strFromU8(parts[0]))
    .close()
}

/** The paragraphs of a DOCX or ODT file, a line each. */
export function documentText(file: string, bytes: Uint8Array): string {
  let text = ''
  parseContent(file, bytes, { onText: (piece) => (text += piece) })
  return text.replace(/\n{2,}/g, '\n').trim()
}

/** An OpenDocument file names its type at a fixed place. */
export function isOds(bytes: Uint8Array): boolean {
  return strFromU8(bytes.subarray(30, 120), true).includes('opendocument.spreadsheet')
}

export function tooManyCells(file: string): InputError {
  return new InputError(
    `${file} spans more than ${grouped(limits.workbookCells)} cells. Delete any stray cells far from the table, or save it as CSV.`,
  )
}

const pointsIn: Record<string, number> = { in: 72, cm: 28.35, mm: 2.835, pt: 1 }

/** A step of `Row.indents` is as wide as a space: three points. */
function indentSteps(margin = ''): number {
  const points = parseFloat(margin) * pointsIn[margin.slice(-2)]
  return points > 0 ? Math.min(Math.round(points / 3), 1000) : 0
}

/** Runs of equal cells and rows are stored once, and the empty ones reach to the sheet's edge. */
export function odsSheets(file: string, bytes: Uint8Array): { name: string; rows: Row[] }[] {
  const sheets: { name: string; rows: Row[] }[] = []
  let [text, cells, column, line, total] = ['', [] as string[], 0, 0, 0]
  let [style, indents] = ['', [] as number[]]
  const margins = new Map<string, number>()
  /** A cell without a style has that of its column. */
  let columnStyles: { end: number; name: string }[] = []
  const grow = (count: number): void => {
    if ((total += count) > limits.workbookCells) throw tooManyCells(file)
  }
  const times = (repeated = '1'): number => Math.max(1, parseInt(repeated) || 1)
  parseContent(file, bytes, {
    onText: (piece) => (text += piece),
    onOpen({ name, attributes }) {
      if (name === 'table:table') {
        sheets.push({ name: attributes['table:name'] ?? '', rows: [] })
        ;[line, columnStyles] = [0, []]
      }
      if (name === 'style:style') style = attributes['style:name']
      if (name === 'style:paragraph-properties') margins.set(style, indentSteps(attributes['fo:margin-left']))
      if (name === 'table:table-column' && columnStyles.length < 100) {
        const end = (columnStyles.at(-1)?.end ?? 0) + times(attributes['table:number-columns-repeated'])
        columnStyles.push({ end, name: attributes['table:default-cell-style-name'] })
      }
      if (name === 'table:table-row') [cells, indents, column] = [[], [], 0]
      if (name.endsWith('table-cell')) text = ''
    },
    onClose({ name, attributes }) {
      if (name.endsWith('table-cell')) {
        const [start, cell] = [column, text.trim()]
        column += times(attributes['table:number-columns-repeated'])
        if (cell) grow(column - cells.length)
        const own = attributes['table:style-name'] ?? columnStyles.find(({ end }) => start < end)?.name
        if (cell && margins.get(own)) indents[start] = margins.get(own)!
        while (cell && cells.length < column) cells.push(cells.length < start ? '' : cell)
      } else if (name === 'table:table-row') {
        const [start, rows] = [line, sheets.at(-1)?.rows ?? []]
        line += times(attributes['table:number-rows-repeated'])
        if (cells.length > 0) grow((line - rows.length) * 10 + (line - start - 1) * cells.length)
        while (cells.length > 0 && rows.length < line)
          rows.push({
            line: rows.length + 1,
            cells: rows.length < start ? [] : [...cells],
            ...(indents.length > 0 && { indents }),
          })
      }
    },
  })
  for (const { rows } of sheets) {
    // As in XLSX, every row is as wide as the widest.
    const width = rows.reduce((widest, row) => Math.max(widest, row.cells.length), 0)
    if (rows.length * width > limits.workbookCells) throw tooManyCells(file)
    for (const row of rows) while (row.cells.length < width) row.cells.push('')
  }
  return sheets
}

import { outlineLines, readOutline } from '../../taxonomy/outline-text'
import { columnsOf, has } from './columns'
import type { Sheet, SheetRow } from './sheets'

/**
 * An outline in one column, by numbers, marks, spaces or the indent button, gets a column of depths.
 * Gives lines for the report.
 */
export function findOutline(sheet: Sheet): string[] {
  const { columns, header } = sheet
  const label = outlineColumn(sheet)
  if (label < 0) return []
  const heading = header.some(Boolean) ? undefined : headingOf(sheet.rows, label)
  const rows = sheet.rows.slice(heading ? 1 : 0)
  const lineOf = ({ row }: SheetRow): string =>
    ' '.repeat(row.indents?.[label] ?? 0) + (row.cells[label] ?? '').replaceAll('\n', ' ')
  const { outline, notes } = readOutline(rows.map(lineOf).join('\n'))
  const lines = outlineLines(outline)
  const nested = lines.filter(({ depth }) => depth > 0).length
  if (lines.length !== rows.length || nested === 0 || nested * 3 < lines.length) return []
  rows.forEach(({ row: { cells } }, at) => {
    cells[label] = lines[at].node.label
    cells[columns.length] = String(lines[at].depth)
  })
  columns[label].role = 'label'
  columns.push({ role: 'depth' })
  header.push('depth')
  Object.assign(sheet, { rows, isOutline: true })
  return heading ? [`Took “${heading}” for the heading of the column.`, ...notes] : notes
}

/** The only column of a workbook's sheet that holds something, or -1. */
export function loneColumn({ rows, isWorkbook }: Sheet): number {
  const first = rows[0]?.row.cells.findIndex(Boolean)
  const isLone = isWorkbook && rows.every(({ row }) => row.cells.every((cell, at) => !cell || at === first))
  return isLone ? (first ?? -1) : -1
}

/** The column of labels, unless others tell the hierarchy; then -1. */
function outlineColumn(sheet: Sheet): number {
  const { columns, rows, isWorkbook } = sheet
  if (columns.length === 1 && !isWorkbook) return -1
  if (rows.some(({ row }) => row.cells.length > columns.length)) return -1
  if (has(columns, 'parent', 'parentId', 'narrower', 'path', 'depth')) return -1
  const isIndented = (column: number): boolean => rows.some(({ row }) => row.indents?.[column])
  const label = [
    columns.findIndex(({ role }) => role === 'label'),
    columns.findIndex(({ role }, at) => role === 'level' && isIndented(at)),
    loneColumn(sheet),
  ].find((column) => column >= 0)
  if (label === undefined || columns.some(({ role }, at) => role === 'level' && at !== label)) return -1
  return has(columns, 'notation') && !isIndented(label) ? -1 : label
}

/** A column alone has no header row, but may begin with a heading, or a title that an empty row sets off. */
function headingOf([first, ...rest]: SheetRow[], column: number): string | undefined {
  const gaps = rest.filter(({ row }, at) => row.line > (rest[at - 1] ?? first).row.line + 1)
  const isTitle = gaps.length === 1 && gaps[0] === rest[0] && !rest[0].row.indents?.[column]
  return first && (isTitle || has(columnsOf([first.at(column)]), 'label', 'level'))
    ? first.at(column)
    : undefined
}

import { grouped, oneLine } from '../../wording'
import type { ResultTable, TableCell } from './model'

export function numberCell(value: number | undefined): TableCell {
  return value === undefined || Number.isNaN(value) ? null : value
}

export function cellText(cell: TableCell, digits?: number): string {
  if (cell === null) return '–'
  if (typeof cell === 'string') return oneLine(cell)
  if (digits !== undefined) return cell.toFixed(digits)
  return Number.isInteger(cell) ? grouped(cell) : String(cell)
}

/** For each column, whether it holds no text, and so is aligned to the right. */
export function numericColumns({ columns, rows }: ResultTable): boolean[] {
  return columns.map((_, column) => rows.every((row) => typeof row[column] !== 'string'))
}

/** The table under its title, in aligned columns, for a terminal. */
export function tableText(table: ResultTable): string {
  const { title, columns, rows } = table
  const lines = [
    columns.map(({ heading }) => heading),
    ...rows.map((row) => row.map((cell, column) => cellText(cell, columns[column].digits))),
  ]
  const widths = columns.map((_, column) =>
    lines.reduce((width, line) => Math.max(width, line[column].length), 0),
  )
  const numeric = numericColumns(table)
  const align = (text: string, column: number): string =>
    numeric[column] ? text.padStart(widths[column]) : text.padEnd(widths[column])
  return `${title}\n${lines.map((line) => `  ${line.map(align).join('  ')}`.trimEnd()).join('\n')}\n`
}

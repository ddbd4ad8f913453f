import { stringify } from 'csv-stringify/sync'
import type { ResultTable } from './model'

/** The byte-order mark makes Excel read UTF-8. Text that a spreadsheet would run gets an apostrophe. */
export function tableCsv({ columns, rows }: ResultTable): string {
  return stringify([columns.map(({ heading }) => heading), ...rows], { bom: true, escape_formulas: true })
}

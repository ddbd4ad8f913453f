import { stringify } from 'csv-stringify/sync'
import { guardFormula } from './cells'

/** Text that a spreadsheet would run gets an apostrophe, which our readers take off again. */
export function writeDelimited(
  rows: (string | number | null | undefined)[][],
  format: 'csv' | 'tsv',
): string {
  const text = stringify(rows, {
    delimiter: format === 'csv' ? ',' : '\t',
    // A spreadsheet that splits at another separator must not find a formula in the middle of a cell.
    quoted_match: /[;\t\r]/,
    cast: { string: (cell) => guardFormula(cell.trim()) },
  })
  // Without a byte-order mark, Excel takes a CSV file for Windows-1252.
  return format === 'csv' && /[^\0-\x7f]/.test(text) ? `\ufeff${text}` : text
}

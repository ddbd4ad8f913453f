import { stringify } from 'csv-stringify/sync'
import type { Term } from './term'

/** A table that `readTermList` reads back: comma-separated if the file's name asks for that, else with tabs. */
export function termListText(terms: Term[], file: string): string {
  const isCsv = /\.csv$/i.test(file)
  const rows = terms.map(({ label, synonyms }) => [label, synonyms.join('|')])
  return stringify([['label', 'synonyms'], ...rows], {
    delimiter: isCsv ? ',' : '\t',
    bom: isCsv,
    escape_formulas: true,
  })
}

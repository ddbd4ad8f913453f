import { joinList } from '../io/cells'
import { writeDelimited } from '../io/write-delimited'
import type { Term } from './term'

/** A table that `readTermList` reads back: comma-separated if the file's name asks for that, else with tabs. */
export function termListText(terms: Term[], file: string): string {
  const rows = terms.map(({ label, synonyms }) => [label, joinList(synonyms)])
  return writeDelimited([['label', 'synonyms'], ...rows], /\.csv$/i.test(file) ? 'csv' : 'tsv')
}

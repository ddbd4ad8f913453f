import { joinList } from '../io/cells'
import { writeDelimited } from '../io/write-delimited'
import type { Term } from '../matching/term'

/** A table that `readTermList` reads back: comma-separated if the file's name asks for that, else with tabs. */
export function termListText(terms: Term[], file: string): string {
  // A bar tells the reader that semicolons are text.
  const cell = (synonyms: string[]): string =>
    joinList(synonyms.some((each) => each.includes(';')) ? [...synonyms, ''] : synonyms)
  const rows = terms.map(({ label, synonyms }) => [label, cell(synonyms)])
  return writeDelimited([['label', 'synonyms'], ...rows], /\.csv$/i.test(file) ? 'csv' : 'tsv')
}

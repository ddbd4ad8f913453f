import { firstOf } from '../wording'
import type { Row } from './delimited'
import { columnLetters, type TableHead } from './table'

/** Finds the columns that hold something under an empty heading, which no reader has a role for. */
export class UnheadedColumns {
  private readonly examples = new Map<number, string>()
  private readonly columns: number[]

  constructor(private readonly table: TableHead) {
    this.columns = table.header.flatMap((name, column) => (name ? [] : column))
  }

  look({ cells }: Row): void {
    for (const column of this.columns)
      if (cells[column] && !this.examples.has(column)) this.examples.set(column, cells[column])
  }

  notes(): string[] {
    const found = [...this.examples]
      .sort(([a], [b]) => a - b)
      .map(([column, cell]) => `${columnLetters(column)} (“${cell.slice(0, 40)}”)`)
    const place = this.table.sheet ? ` of the sheet "${this.table.sheet}"` : ''
    return found.length > 0
      ? [`These columns${place} have no heading, and were not read: ${firstOf(found, 5, ', ')}.`]
      : []
  }
}

import type { Row } from './delimited'

const totalLabel = /^((grand )?totals?|sum):?$/i
/** A sheet shows its total rounded. */
const tolerance = 0.01
const longestNumber = 40

/**
 * Leaves out the row that a spreadsheet puts under a table: the last, with "Total" and the sums of its columns.
 * Any other row of that name is the user's own. `onTotal` gets it, for the report.
 */
export async function* withoutTotalRow(
  batches: AsyncIterable<Row[]> | Row[][],
  onTotal?: (row: Row) => void,
): AsyncGenerator<Row[]> {
  const sums: number[] = []
  let held: Row[] = []
  for await (const batch of batches) {
    const rows = held.concat(batch)
    held = rows.splice(-1)
    for (const { cells } of rows)
      cells.forEach((cell, column) => (sums[column] = (sums[column] ?? 0) + (numberIn(cell) || 0)))
    yield rows
  }
  if (held.length > 0 && isTotal(held[0], sums)) onTotal?.(held[0])
  else yield held
}

function isTotal({ cells }: Row, sums: number[]): boolean {
  const [label, ...figures] = [...cells.keys()].filter((column) => cells[column])
  return (
    figures.length > 0 &&
    totalLabel.test(cells[label]) &&
    figures.every(
      (column) => Math.abs(numberIn(cells[column]) - sums[column]) < tolerance * Math.abs(sums[column]),
    )
  )
}

/** A mark before three digits groups thousands; any other comma is a decimal one. */
function numberIn(cell: string): number {
  if (cell.length > longestNumber) return NaN
  return Number(cell.replace(/(?<!^0)[,\s](?=\d{3}\b)/g, '').replace(',', '.'))
}

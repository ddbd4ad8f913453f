import type { Row } from './delimited'

const totalLabel =
  /^(?:(?:grand |sub-?)?totals?|sum|overall total|(?:gesamt|zwischen)?(?:summe|ergebnis)|gesamt|insgesamt|total g[ée]n[ée]ral|total geral|sous-total|totale(?: complessivo)?|(?:eind)?totaal|suma|razem|итого|всего|合计|总计|合計|総計|합계):?$/i
/** A pivot table closes the group "Fruit" with one of these. */
const groupLabel = /^(?:Total (.+)|(.+) (?:Total|Ergebnis))$/
/** A sheet shows its total rounded. */
const tolerance = 0.01
const longestNumber = 40

export function isTotalLabel(label: string): boolean {
  return label.length < 20 && totalLabel.test(label)
}

/**
 * Leaves out the rows that a spreadsheet puts under a table or a group: those called "Total" that hold the sums of the
 * rows above. Any other row of that name may be the user's own, and stays. `say` gets a sentence on each.
 */
export async function* withoutTotalRows(
  { batches, sheet }: { batches: AsyncIterable<Row[]> | Row[][]; sheet?: string },
  say: (note: string) => void,
): AsyncGenerator<Row[]> {
  const sums: number[] = []
  let sumsBeforeGroup: number[] = []
  let groupOpening: string[] | undefined
  const stays = ({ cells, line }: Row): boolean => {
    const first = cells.findIndex(Boolean)
    const label = cells[first] ?? ''
    const group = label.length < 200 && groupLabel.exec(label)
    if (isTotalLabel(label) || (group && groupOpening?.includes(group[1] ?? group[2]))) {
      const figures = [...cells.keys()].filter((column) => column > first && cells[column])
      const sumsUp = (before: number[]): boolean =>
        figures.length > 0 &&
        figures.every((column) => isNear(numberIn(cells[column]), sums[column] - (before[column] ?? 0)))
      const row = `Row ${line}${sheet ? ` of the sheet "${sheet}"` : ''}`
      if (sumsUp([]) || sumsUp(sumsBeforeGroup)) {
        say(`${row} was left out, since it holds the totals.`)
        sumsBeforeGroup = [...sums]
        groupOpening = undefined
        return false
      }
      say(`${row}, "${label}", was read like any other, since it does not hold the sums of the rows above.`)
    }
    groupOpening ??= cells
    cells.forEach((cell, column) => (sums[column] = (sums[column] ?? 0) + (numberIn(cell) || 0)))
    return true
  }
  for await (const batch of batches) yield batch.filter(stays)
}

function isNear(figure: number, sum: number): boolean {
  return Math.abs(figure - sum) < tolerance * Math.abs(sum)
}

/** A mark before three digits groups thousands; any other comma is a decimal one. */
function numberIn(cell: string): number {
  if (cell.length > longestNumber) return NaN
  return Number(
    cell
      .replace(/^\p{Sc}|[%\p{Sc}]$/u, '')
      .replace(/(?<!^0)[,\s](?=\d{3}\b)/g, '')
      .replace(',', '.'),
  )
}

import { rollups, sum } from 'd3-array'
import { Accumulator } from '../sparse/accumulator'
import { vectorAt, type Table } from '../sparse/table'
import { forEachCell } from '../sparse/vector'
import type { Findings } from './family'

const mostSampled = 1000
/** The others read the corpus. */
const familiesOfNames = new Set(['labels', 'dictionary'])

/** A table of related terms, and how much of its weight the other side has too, beyond chance. */
interface View {
  name: string
  table: Table
  side: number
  borneOut: number
  total: number
}

/**
 * For each family's leads and neighbours, how far they are borne out in this list: those from the corpus by the
 * names, and those from the names by the corpus. It tells text about kinds from text that only lists things together.
 */
export function agreements(findings: Findings[], size: number): Record<string, number> {
  const views = findings.flatMap(({ family, leads, neighbours = [] }) =>
    [...(leads ? [leads.parents] : []), ...neighbours].map((table): View => ({
      name: family + (table === leads?.parents ? 'Leads' : 'Neighbours'),
      table,
      side: +familiesOfNames.has(family),
      borneOut: 0,
      total: 0,
    })),
  )
  const sides = [new Accumulator(size), new Accumulator(size)]
  for (let term = 0; term < size; term += Math.ceil(size / mostSampled)) {
    for (const side of sides) side.clear()
    for (const { table, side } of views) sides[side].addAll(vectorAt(table, term))
    for (const view of views) {
      const other = sides[1 - view.side]
      const chance = other.count / size
      forEachCell(vectorAt(view.table, term), (id, weight) => {
        view.borneOut += weight * weight * (+(other.values[id] > 0) - chance)
        view.total += weight * weight * (1 - chance)
      })
    }
  }
  // Agreement may fall a little below chance.
  const figureOf = (same: View[]): number =>
    0.2 + (0.8 * sum(same, ({ borneOut, total }) => borneOut / (total + 0.1))) / same.length
  return Object.fromEntries(rollups(views, figureOf, ({ name }) => name))
}

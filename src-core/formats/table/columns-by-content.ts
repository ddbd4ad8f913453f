// What a table's cells show about its columns, where the headings leave it open.
import { wholeNumber } from '../../io/cells'
import { groupBy } from '../../order'
import { has, type Role } from './columns'
import { findOutline } from './outline-column'
import { pathSeparator, stepsOf, usualSeparator } from './paths'
import type { Sheet } from './sheets'

/** Gives lines for the report. */
export function refineColumns(sheet: Sheet): string[] {
  ignoreCounts(sheet)
  findIds(sheet)
  findPaths(sheet)
  const notes = findOutline(sheet)
  orderLevels(sheet)
  return [...notes, ...fillParents(sheet)]
}

function placesOf({ columns }: Sheet, ...roles: Role[]): number[] {
  return columns.flatMap(({ role }, at) => (roles.includes(role) ? at : []))
}

function filledCells({ rows }: Sheet, column: number): string[] {
  return rows.map((row) => row.at(column)).filter(Boolean)
}

/** "Items" and "Children" may say how many there are. */
function ignoreCounts(sheet: Sheet): void {
  if (has(sheet.columns, 'id', 'notation')) return
  for (const column of placesOf(sheet, 'narrower'))
    if (filledCells(sheet, column).every((cell) => /^\d+$/.test(cell))) sheet.columns[column].role = 'ignored'
}

/** The column whose values the parents' cells repeat holds the IDs, whatever it is called. */
export function findIds(sheet: Sheet): void {
  const [parents] = placesOf(sheet, 'parentId').concat(placesOf(sheet, 'parent'))
  if (parents === undefined || sheet.isTemplate) return
  const named = [...new Set(filledCells(sheet, parents).map(wholeNumber))]
  const hitsIn = (column: number): number => {
    const values = new Set(filledCells(sheet, column).map(wholeNumber))
    return named.filter((name) => values.has(name)).length
  }
  if (placesOf(sheet, 'label', 'id', 'iri', 'notation').some(hitsIn)) return
  const [label] = placesOf(sheet, 'label')
  const ids = placesOf(sheet, 'ignored').find((column) => {
    const rowsById = groupBy(sheet.rows, (row) => row.at(column))
    const namesOne = [...rowsById.values()].every((rows) =>
      rows.every((row) => row.at(label) === rows[0].at(label)),
    )
    return namesOne && !rowsById.has('') && hitsIn(column) * 2 >= named.length && named.length > 0
  })
  if (ids === undefined) return
  for (const column of placesOf(sheet, 'id')) sheet.columns[column].role = 'ignored'
  sheet.columns[ids].role = 'id'
}

/** "Food > Fruit" is a path under any heading. Other separators count only in a column that would give the labels. */
function findPaths(sheet: Sheet): void {
  const { columns } = sheet
  if (
    columns.length < 2 ||
    has(columns, 'path', 'parentId', 'narrower', 'depth') ||
    placesOf(sheet, 'level').length > 1
  )
    return
  const isAlone = placesOf(sheet, 'label', 'level', 'parent').length < 2
  const labels = new Set(sheet.rows.map((row) => row.cell('label')))
  const paths = placesOf(
    sheet,
    ...((isAlone ? ['label', 'level', 'ignored'] : ['level', 'parent']) as Role[]),
  ).find((column) => {
    const cells = filledCells(sheet, column)
    const { role } = columns[column]
    if (
      role === 'parent' &&
      cells.some((cell) => labels.has(cell) && stepsOf(cell, usualSeparator).length > 1)
    )
      return false
    const separator = pathSeparator(cells)
    return separator && (separator === usualSeparator || (isAlone && role !== 'ignored'))
  })
  if (paths !== undefined) columns[paths].role = 'path'
}

/** "Species, genus, family" runs from the narrowest level up: each column settles the next, which has fewer values. */
function orderLevels(sheet: Sheet): void {
  const levels = placesOf(sheet, 'level')
  const depths = new Set(levels.map((column) => sheet.columns[column].depth))
  if (levels.length < 2 || (depths.size === levels.length && !depths.has(undefined))) return
  const rows = sheet.rows.filter((row) => levels.every((column) => row.at(column)))
  const distinct = (...columns: number[]): number =>
    new Set(rows.map((row) => columns.map((column) => row.at(column)).join('\n'))).size
  const runsUp =
    rows.length * 2 > sheet.rows.length &&
    distinct(levels[0]) > distinct(levels.at(-1)!) &&
    levels.slice(1).every((column, at) => distinct(levels[at], column) <= distinct(levels[at]) * 1.05)
  if (runsUp) levels.forEach((column, at) => (sheet.columns[column].depth = levels.length - at))
}

/** Merged cells give a parent only beside its first child. Rows without one are then no tops, for nothing lies below them. */
function fillParents(sheet: Sheet): string[] {
  const [[parents, second], [label]] = [placesOf(sheet, 'parent'), placesOf(sheet, 'label')]
  if (!(parents < label) || second !== undefined || has(sheet.columns, 'id', 'iri', 'parentId')) return []
  const given = filledCells(sheet, parents)
  const named = new Set(given)
  const blank = sheet.rows.filter((row) => !row.at(parents))
  const isMerged =
    named.size === given.length &&
    blank.length * 3 >= sheet.rows.length &&
    blank[0] !== sheet.rows[0] &&
    blank.some((row) => !named.has(row.at(label)))
  if (!isMerged || blank[0] === sheet.rows[given.length]) return []
  sheet.rows.forEach(({ row }, at) => (row.cells[parents] ||= sheet.rows[at - 1].row.cells[parents]))
  return ['Each parent stands only once, so an empty cell was read as the parent above it.']
}

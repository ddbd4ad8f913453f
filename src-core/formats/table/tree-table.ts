import { emptyCell } from '../../io/cells'
import type { Outline } from '../import/outline'
import { describeRow, expandedIri } from './describe-row'
import { pathSeparator, stepsOf, usualSeparator } from './paths'
import type { Shape, Sheet, SheetRow } from './sheets'
import { OpenPlaces, type Place, type Tree } from './tree'

type Placer = (row: SheetRow) => Place | undefined

const idOf = (row: SheetRow): string => row.cell('id') || row.cell('iri')

function labelOf(row: SheetRow): string {
  const label = row.cell('label') || row.cell('level')
  if (!label) throw row.fault('label', 'the label is missing.')
  return label
}

/** Adds the rows of a sheet whose columns give each concept's place. */
export function addTreeRows(
  tree: Tree,
  outline: Outline,
  sheet: Sheet,
  shape: Exclude<Shape, 'links'>,
): void {
  const placeOf = { levels: byLevels, paths: byPaths, depths: byDepths, list: byNotations }[shape](
    tree,
    sheet,
    outline,
  )
  for (const row of sheet.rows) {
    const place = placeOf(row)
    if (!place) {
      outline.notes.add('Rows that name no concept, which were left out', row.place)
      continue
    }
    if (/^proposed$/i.test(row.cell('status'))) place.marks = { status: 'proposed' }
    if (/^(part|topic)$/.test(row.cell('relation')))
      place.marks = { ...place.marks, relation: row.cell('relation') as 'part' | 'topic' }
    place.describers.push((key) => {
      const entry = outline.entry(key)
      entry.iri ??= expandedIri(sheet, row.cell('iri') || row.cell('id'))
      if (expandedIri(sheet, place.id ?? '')) entry.id = undefined
      describeRow(outline, key, row)
    })
  }
}

const ditto = /^(?:ditto|idem|do\.|dito|["〃”„]|'')$/i

/** Empty cells to the left of a label repeat the row above, as merged cells do. A label column is the last level. */
function byLevels(tree: Tree, { columns, rows }: Sheet, { notes }: Outline): Placer {
  const levels = columns.flatMap(({ role }, at) => (role === 'level' ? at : []))
  const depths = levels.map((at) => columns[at].depth)
  if (!depths.includes(undefined) && new Set(depths).size === depths.length)
    levels.sort((a, b) => columns[a].depth! - columns[b].depth!)
  const listsLeaves =
    rows.filter((row) => !idOf(row) && !row.cell('label') && /;|\n/.test(row.at(levels.at(-1)!))).length * 2 >
    rows.length
  let above: string[] = []
  return (row) => {
    const cells = [...levels.map((at) => row.at(at)), row.cell('label')].map((cell, at) => {
      if (!ditto.test(cell) || !above[at]) return cell
      notes.add('Ditto marks read as the cell above', `“${cell}” in ${row.place}`)
      return above[at]
    })
    for (
      let last = cells.findLastIndex(Boolean);
      last > 0 && !idOf(row) && emptyCell.test(cells[last]);
      last = cells.findLastIndex(Boolean)
    ) {
      notes.add('Placeholders read as empty cells', `“${cells[last]}” in ${row.place}`)
      cells[last] = ''
    }
    const first = cells.findIndex(Boolean)
    if (first < 0) return undefined
    // A label with no level beside it is not sorted yet, unless the levels are written only once each.
    const isUnsorted = first === levels.length && !writesLevelsOnce(row.sheet)
    above = cells.map((cell, at) => (at < first && !isUnsorted ? (above[at] ?? '') : cell))
    const labels = above.filter(Boolean)
    const leaves = listsLeaves
      ? labels
          .at(-1)!
          .split(/[;\n]/)
          .filter((leaf) => leaf.trim())
      : []
    if (leaves.length > 1) {
      notes.add('Cells read as several concepts', `“${labels.pop()!.slice(0, 80)}”`)
      return leaves.map((leaf) => tree.path([...labels, leaf]))[0]
    }
    const repeatsLastLevel = row.cell('label') && labels.at(-1) === labels.at(-2)
    return tree.path(repeatsLastLevel ? labels.slice(0, -1) : labels, idOf(row))
  }
}

const onceEach = new WeakMap<Sheet, boolean>()

function writesLevelsOnce(sheet: Sheet): boolean {
  if (!onceEach.has(sheet)) {
    const written = sheet.rows
      .map((row) =>
        row
          .all('level')
          .map(({ text }) => text)
          .join('\n'),
      )
      .filter(Boolean)
    onceEach.set(sheet, new Set(written).size === written.length)
  }
  return onceEach.get(sheet)!
}

/** A path may end in the concept, or in its parent. */
function byPaths(tree: Tree, { rows }: Sheet): Placer {
  const separator = pathSeparator(rows.map((row) => row.cell('path'))) ?? usualSeparator
  return (row) => {
    const [steps, label] = [stepsOf(row.cell('path'), separator), row.cell('label')]
    return tree.path(!label || steps.at(-1) === label ? steps : [...steps, label], idOf(row))
  }
}

export function depthOf(row: SheetRow): number {
  const depth = Number(
    row
      .cell('depth')
      .normalize('NFKC')
      .replace(/^(level|l) ?/i, '') || NaN,
  )
  if (!Number.isInteger(depth))
    throw row.fault('depth', `“${row.cell('depth')}” is not a depth, such as 1, 2 or 3.`)
  return depth
}

function byDepths(tree: Tree): Placer {
  const open = new OpenPlaces<number>(tree, (earlier, later) => earlier < later)
  return (row) => {
    return open.add(depthOf(row), labelOf(row), idOf(row) || row.cell('notation'))
  }
}

/** 1.2 lies under 1, and 011 under 01. Codes without dots count only in the order of an outline, where 11 does not follow 1 by chance. */
function byNotations(tree: Tree, { rows }: Sheet): Placer {
  const codeOf = (row: SheetRow): string => row.cell('notation').replace(/\.$/, '')
  const isDotted = rows.some((row) => codeOf(row).includes('.'))
  if (!isDotted) {
    const open = new OpenPlaces<string>(
      tree,
      (earlier, later) => earlier !== '' && later !== earlier && later.startsWith(earlier),
    )
    return (row) => open.add(codeOf(row), labelOf(row), idOf(row) || codeOf(row))
  }
  const byCode = new Map(rows.toReversed().map((row) => [codeOf(row), row]))
  const places = new Map<SheetRow, Place>()
  const placeOf = (row: SheetRow): Place => {
    if (places.has(row)) return places.get(row)!
    const steps = codeOf(row).split('.').slice(0, 100)
    const parent = steps.map((_, at) => at > 0 && byCode.get(steps.slice(0, at).join('.'))).findLast(Boolean)
    places.set(row, tree.place(parent ? placeOf(parent) : undefined, labelOf(row), idOf(row) || codeOf(row)))
    return places.get(row)!
  }
  return placeOf
}

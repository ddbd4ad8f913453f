import { InputError } from '../../input-error'
import { peek, readWhole, type PeekedSource } from '../../io/bytes'
import type { ByteSource } from '../../io/file'
import { hasExtension } from '../../io/file-name'
import { Refusal } from '../../io/refusals'
import { isWorkbook, requireSoundRow, sheetLeftOut } from '../../io/table'
import { readText } from '../../io/text'
import { compareText, groupBy } from '../../order'
import { hasTitle, typedLines } from '../../taxonomy/typed-lines'
import { Outline } from '../import/outline'
import { bytesSource } from '../source'
import type { TableChoice } from './choice'
import { has } from './columns'
import { describeSheet } from './describe-row'
import { addLinkRows } from './link-table'
import { pathSeparator } from './paths'
import { readSheetsOf, shapeOf, type Shape, type Sheet } from './sheets'
import { readTextTree } from './text-tree'
import { Tree } from './tree'
import { addTreeRows, depthOf } from './tree-table'

/** Reads a table or lines of text, in whichever shape they tell a hierarchy. */
export async function readTable(source: PeekedSource, choice: TableChoice = {}): Promise<Outline> {
  const held = bytesSource(source.name, await readWhole(source))
  const { sheets, notes } = await readSheetsOf(await peek(held), choice)
  const outline = new Outline()
  const shapes = sheets.map((sheet) => (choice.roles ? shapeOf(sheet.columns) : settledShape(sheet)))
  if (!shapes.some(Boolean)) {
    if (!choice.roles && !isWorkbook(source) && readTextTree(await readText(held), source.name, outline))
      return outline
    throw refusal(source.name, sheets, choice)
  }
  const tree = new Tree()
  sheets.forEach((sheet, at) => {
    const shape = shapes[at]
    if (!shape) return notes.push(sheetLeftOut(sheet.sheet!))
    for (const { row } of sheet.rows) requireSoundRow(sheet, row)
    describeSheet(
      outline,
      sheet,
      shape === 'links' ? ['level', 'path'] : ['parent', 'parentId', 'narrower', 'related'],
    )
    if (shape !== 'links') addTreeRows(tree, outline, sheet, shape)
  })
  const read = sheets.filter((_, at) => shapes[at])
  outline.metadata.language = commonestLanguage(read)
  for (const { sheet } of read.length > 1 ? read : [])
    outline.notes.add('Sheets that were read as one taxonomy', sheet!)
  const linkRows = sheets.flatMap(({ rows }, at) => (shapes[at] === 'links' ? rows : []))
  if (linkRows.length > 0) addLinkRows(outline, linkRows)
  tree.addTo(outline)
  for (const note of notes) outline.notes.say(note)
  return outline
}

/** A table states a language in each row, and none for the whole. Rows with translations show which one leads. */
function commonestLanguage(sheets: Sheet[]): string | undefined {
  const rows = sheets.flatMap(({ rows }) => rows).filter((row) => row.cell('language'))
  const translated = rows.filter((row) => row.all('label').some(({ column }) => column.language))
  const stated = (translated.length > 0 ? translated : rows).map((row) => row.cell('language'))
  return [...groupBy(stated, String)].sort(
    ([a, rowsA], [b, rowsB]) => rowsB.length - rowsA.length || compareText(a, b),
  )[0]?.[0]
}

/**
 * Whether a file given as a term list also tells a hierarchy: `beside labels` if one column still lists the terms, and
 * `whole` if they are found only by reading the hierarchy.
 */
export async function tellsHierarchy(source: ByteSource): Promise<'beside labels' | 'whole' | undefined> {
  const peeked = await peek(source)
  const { sheets } = await readSheetsOf(peeked)
  if (sheets.some((each) => each.isOutline && each.isWorkbook)) return 'whole'
  const sheet = sheets.find((each) => shapeOf(each.columns) !== 'depths' && settledShape(each))
  if (!sheet) {
    const [text, outline] = [isWorkbook(peeked) ? '' : await readText(source), new Outline()]
    if (!readTextTree(text, source.name, outline)) return undefined
    const isTitledList =
      new Set(outline.links.map(({ parent }) => parent)).size === 1 && hasTitle(typedLines(text).lines)
    return isTitledList ? undefined : 'whole'
  }
  const { keys, columns, isTemplate } = sheet
  const listsTerms = keys.some((key) =>
    ['label', 'term', 'preflabel', 'keyword', 'concept', 'name'].includes(key),
  )
  const levels = columns.filter(({ role }) => role === 'level').length
  return listsTerms &&
    has(columns, 'label') &&
    !has(columns, 'narrower') &&
    !isTemplate &&
    !keys.includes('child') &&
    (levels < 2 || shapeOf(columns) === 'links')
    ? 'beside labels'
    : 'whole'
}

/** The sheet's shape, if nothing leaves it in doubt. It names the columns of a sheet that shows its shape without headings. */
export function settledShape(sheet: Sheet): Shape | undefined {
  const { columns, rows } = sheet
  const shape = shapeOf(columns)
  if (shape === 'depths' && !sheet.isOutline && !isInOutlineOrder(sheet)) return undefined
  if (shape === 'levels' && hasUnreadLevel(sheet)) return undefined
  if (shape === 'paths' && !pathSeparator(rows.map((row) => row.cell('path')))) return undefined
  if (shape && shape !== 'list') return shape
  if (shape && has(columns, 'notation') && rows.every((row) => row.cell('label') || row.cell('level'))) {
    const tree = new Tree()
    addTreeRows(tree, new Outline(), sheet, shape)
    if (tree.linkCount * 3 >= rows.length) return shape
  }
  const filled = rows.map(({ row }) => row.cells.filter(Boolean))
  if (filled.some((cells) => cells.length !== 1)) return undefined
  const starts = new Set(rows.map(({ row }) => row.cells.findIndex(Boolean)))
  // One label a row, each in the column of its level. Tabs before lines of text are read as an outline.
  if (starts.size > 1 && !shape && (sheet.isWorkbook || hasExtension(sheet.file, 'csv'))) {
    for (const column of columns) column.role = 'level'
    return 'levels'
  }
  if (starts.size > 1 || !sheet.isWorkbook || !pathSeparator(filled.flat())) return undefined
  columns[[...starts][0]].role = 'path'
  return 'paths'
}

/** Rows whose levels are empty or repeated, beside a column of unknown meaning, are about whatever that column names. */
function hasUnreadLevel({ columns, rows }: Sheet): boolean {
  if (has(columns, 'label') || !has(columns, 'ignored')) return false
  const paths = rows.map((row) =>
    row
      .all('level')
      .map(({ text }) => text)
      .join('\n'),
  )
  const next = columns.findLastIndex(({ role }) => role === 'level') + 1
  const isWords = columns[next]?.role === 'ignored' && rows.some((row) => /\p{L}/u.test(row.at(next)))
  return isWords && (paths.includes('') || new Set(paths).size < paths.length)
}

/** Sorted any other way, depths say nothing of whose child a row is. */
function isInOutlineOrder({ rows }: Sheet): boolean {
  // A level may also be a word, as for a skill.
  if (!rows.some((row) => /\d/.test(row.cell('depth')))) return false
  const depths = rows.map(depthOf)
  const isSorted = depths.every((depth, at) => at === 0 || depth >= depths[at - 1])
  const hasSeveralParents = depths.some((depth, at) => depth === depths[at - 1] && depth < depths.at(-1)!)
  return (
    depths.every((depth, at) => depth >= depths[0] && depth <= (depths[at - 1] ?? depth) + 1) &&
    !(isSorted && hasSeveralParents)
  )
}

function refusal(file: string, sheets: Sheet[], { roles }: TableChoice): InputError {
  if (roles)
    return new Refusal('Name the column of labels, or the columns of levels or paths.', 'choose columns')
  const [sheet] = sheets
  if (sheet && shapeOf(sheet.columns) === 'depths')
    return new Refusal(
      `${file} gives a depth in each row, but its rows are not in the order of an outline, so their parents are in doubt.`,
      'choose columns',
    )
  if (sheet && sheet.columns.length > 1) {
    const first = sheet.header.some(Boolean) ? sheet.header : sheet.rows[0].row.cells
    return new Refusal(
      `${file} is not a taxonomy whose shape is clear: nothing in “${first.filter(Boolean).slice(0, 6).join(', ').slice(0, 120)}” says which concept lies under which. ` +
        'Head the columns child and parent, or level 1, level 2 and so on; or open it in the window, and name them there.',
      'choose columns',
    )
  }
  return new InputError(
    `${file} is not a taxonomy that Espalier reads: OWL, SKOS, OBO, OBO Graphs, MeSH XML, JSON, an indented outline, paths, or a table with the columns child and parent. If it is a list of terms, draft from it.`,
  )
}

import type { PeekedSource } from '../../io/bytes'
import { columnKey } from '../../io/column-key'
import { splitList, unguardFormula } from '../../io/cells'
import {
  aboveLeftOut,
  cellError,
  isWorkbook,
  sheetLeftOut,
  streamTables,
  repeatsHeader,
  type HeaderTest,
  type Row,
  type TableHead,
} from '../../io/table'
import { withoutTotalRows } from '../../io/total-row'
import type { InputError } from '../../input-error'
import { checkLimit } from '../import/limits'
import type { TableChoice } from './choice'
import { columnsOf, has, type Column, type Role } from './columns'
import { refineColumns } from './columns-by-content'
import { findOutline, loneColumn } from './outline-column'
import { directiveColumn, isDirectiveRow } from './robot'

/** How a table tells the hierarchy. A `list` does not. */
export type Shape = 'links' | 'levels' | 'paths' | 'depths' | 'list'

export interface Sheet extends TableHead {
  columns: Column[]
  rows: SheetRow[]
  /** The rows over the header, where SKOS Play keeps the scheme's title and prefixes. */
  above: string[][]
  /** It is a ROBOT template. */
  isTemplate?: boolean
  /** Its column of depths was made from the indentation or marks of its labels. */
  isOutline?: boolean
  /** Its cells have no apostrophe that guards them from being run. */
  isWorkbook: boolean
}

export function shapeOf(columns: Column[]): Shape | undefined {
  const levels = columns.filter(({ role }) => role === 'level').length
  const isLabelled = has(columns, 'label')
  if (isLabelled && has(columns, 'parent', 'narrower')) return 'links'
  if (isLabelled && has(columns, 'parentId') && has(columns, 'id', 'iri', 'notation')) return 'links'
  if (has(columns, 'path')) return 'paths'
  if (isLabelled && has(columns, 'depth')) return 'depths'
  if (levels + Number(isLabelled) > 1) return 'levels'
  return isLabelled || levels > 0 ? 'list' : undefined
}

/** A row, whose cells are found by what their columns hold. */
export class SheetRow {
  constructor(
    readonly sheet: Sheet,
    readonly row: Row,
  ) {}

  /** The filled cells of every column with one of the roles. */
  all(...roles: Role[]): { text: string; column: Column }[] {
    return this.sheet.columns.flatMap((column, at) =>
      roles.includes(column.role) && this.row.cells[at] ? { text: this.at(at), column } : [],
    )
  }

  at(column: number): string {
    const cell = this.row.cells[column] ?? ''
    return this.sheet.isWorkbook ? cell : unguardFormula(cell)
  }

  /** Of several languages, the column that names none comes first. */
  cell(role: Role): string {
    const cells = this.all(role)
    return (cells.find(({ column }) => !column.language) ?? cells[0])?.text ?? ''
  }

  list(role: Role): string[] {
    return this.all(role).flatMap(({ text, column }) => valuesOf(text, column))
  }

  get place(): string {
    return `row ${this.row.line}${this.sheet.sheet ? ` of “${this.sheet.sheet}”` : ''}`
  }

  fault(role: Role, problem: string): InputError {
    return cellError(
      this.sheet,
      this.row,
      Math.max(
        0,
        this.sheet.columns.findIndex((column) => column.role === role),
      ),
      problem,
    )
  }
}

export function valuesOf(text: string, { separator }: Column): string[] {
  return separator
    ? text
        .split(separator)
        .map((value) => value.trim())
        .filter(Boolean)
    : splitList(text)
}

/** Header tests get keys, which have lost the marks of "label@de" and "skos:broader"; these put back enough of them. */
const asHeadings = (keys: string[]): string[] =>
  keys.map((key) =>
    key
      .replace(/^(skos|rdfs)(?=.)|separator.*$/g, '')
      .replace(/^(preflabel|label|name|term)([a-z]{2})$/, (whole, name, tag) =>
        whole.endsWith('id') ? whole : `${name}@${tag}`,
      ),
  )

const headed =
  (...shapes: Shape[]): HeaderTest =>
  (keys) =>
    shapes.includes(shapeOf(columnsOf(asHeadings(keys)))!)
const isDirectives: HeaderTest = (keys) =>
  keys.includes('label') && keys.some((key) => /^(sc|c|ci)(split)?$|^sc.*some(split)?$/.test(key))
const isWide: HeaderTest = (keys) => keys.filter(Boolean).length > 1 && headed('list')(keys, [])

/** Below a header, a row such as "Children, child" holds terms. A note such as "Title: Trees" is no header. */
function hasHeader(rows: string[][]): boolean {
  return rows.some((cells, at) => {
    const known = columnsOf(cells).filter(({ role }) => role !== 'ignored').length
    const hasBody = rows.length - at > 4 && rows.slice(at).every((row) => row.some(Boolean))
    return isWide(cells.map(columnKey), []) && (known === cells.filter(Boolean).length || hasBody)
  })
}

/** From the surest sign of a header to the weakest. The last two take the first row, whatever it holds. */
const headerTests: HeaderTest[] = [
  isDirectives,
  ...[
    headed('links'),
    // The column of IDs may be found by its cells.
    (keys: string[]) => ['label', 'parentId'].every((role) => has(columnsOf(asHeadings(keys)), role as Role)),
    (keys: string[], above: string[][]) =>
      keys.length > 1 && headed('levels', 'paths', 'depths')(keys, above),
    isWide,
  ].map(
    (test): HeaderTest =>
      (keys, above) =>
        test(keys, above) && !hasHeader(above),
  ),
  (keys) => keys.length > 1 && keys.some(Boolean),
  (keys) => keys.some(Boolean),
]
const firstGuess = headerTests.length - 2

/** Every sheet that holds something, with its columns as its headings or the user name them. */
export async function readSheetsOf(
  source: PeekedSource,
  { roles, headless }: TableChoice = {},
): Promise<{ sheets: Sheet[]; notes: string[] }> {
  const tests = headerTests.slice(headless ? firstGuess : 0)
  const { tables, otherSheets } = await streamTables(source, () => tests)
  const notes = otherSheets.map(sheetLeftOut)
  const sheets: Sheet[] = []
  for (const { batches, test, indents, ...head } of tables) {
    const { above } = head
    const isHeaded = roles ? !headless : test < firstGuess
    const rows: Row[] = []
    for await (const batch of withoutTotalRows({ ...head, batches }, (note) => notes.push(note))) {
      for (const row of batch) if (!isHeaded || !repeatsHeader(head, row)) rows.push(row)
      checkLimit('statements', rows.length)
    }
    const directives = [head.header, rows[0]?.cells ?? []].find(isDirectiveRow)
    if (directives && directives !== head.header) rows.shift()
    if (!isHeaded) {
      rows.unshift({ line: above.length + 1, cells: head.header, indents })
      head.header = Array.from(
        { length: rows.reduce((width, { cells }) => Math.max(width, cells.length), 0) },
        () => '',
      )
    }
    const told = directives?.map(directiveColumn) ?? columnsOf(head.header)
    const columns = told.map((column, at) =>
      roles?.[at] && roles[at] !== column.role ? { role: roles[at] } : column,
    )
    const sheet: Sheet = {
      ...head,
      columns,
      rows: [],
      isTemplate: Boolean(directives),
      isWorkbook: isWorkbook(source),
    }
    sheet.rows = rows.map((row) => new SheetRow(sheet, row))
    // Lines of text that happen to hold commas have no columns to speak of.
    const isRegular =
      above.length === 0 &&
      rows.every(({ cells }) => cells.length === head.header.length && cells.every(Boolean))
    if (!roles && (isHeaded || isRegular)) notes.push(...refineColumns(sheet))
    else if (roles ? sheet.isWorkbook : loneColumn(sheet) >= 0) notes.push(...findOutline(sheet))
    // SKOS Play's rows there are read, and those above a template's directives are its headings.
    if (!directives && !above.some(([name]) => /^ConceptScheme URI$/i.test(name)))
      notes.push(...aboveLeftOut(head))
    sheets.push(sheet)
  }
  return { sheets, notes }
}

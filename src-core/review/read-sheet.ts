import { InputError } from '../input-error'
import type { ByteSource } from '../io/file'
import { readTables, type Table } from '../io/table'

const columnNames = {
  concept: ['concept', 'child', 'term', 'label', 'narrower', 'childlabel'],
  parent: ['parent', 'newparent', 'broader', 'parentlabel', 'moveto'],
  answer: ['answer', 'youranswer', 'verdict'],
  betterParent: ['betterparent'],
  comment: ['comment', 'comments'],
  question: ['question'],
  reference: ['reference'],
  status: ['status'],
  relation: ['relation'],
}
type Column = keyof typeof columnNames

/** A row's cells, as they were typed. `place` says where it stands, in words. */
export type SheetRow = Record<Column | 'place', string>

export interface ReturnedSheet {
  /** `moves` is a table of children and parents, with no column of answers. */
  kind: 'sheet' | 'moves'
  reviewer?: string
  rows: SheetRow[]
  notes: string[]
}

const columnOf = (keys: string[], column: Column): number =>
  columnNames[column].map((name) => keys.indexOf(name)).find((at) => at >= 0) ?? -1

/** Columns are told by their headings, so they may be moved, and others added. */
export async function readReturnedSheet(source: ByteSource): Promise<ReturnedSheet> {
  let reviewer: string | undefined
  const { tables, notes } = await readTables(source, (keys, above) => {
    const has = (column: Column): boolean => columnOf(keys, column) >= 0
    const isHeader = has('concept') ? has('parent') || has('answer') : has('reference') && has('answer')
    if (isHeader) reviewer ??= nameIn(above)
    return isHeader
  })
  if (tables.length === 0) {
    throw new InputError(
      `${source.name} is not a review sheet, a project file or a table of moves: it has no columns “Concept” and “Answer”, nor “child” and “parent”.`,
    )
  }
  const answered = tables.filter(({ keys }) => columnOf(keys, 'answer') >= 0)
  // Taken for moves, the rows of a review sheet would all be accepted unread.
  if (
    answered.length === 0 &&
    tables.some(({ keys }) => keys.includes('question') || keys.includes('betterparent'))
  )
    throw new InputError(`${source.name} has lost the heading “Answer”. Put it back above the answers.`)
  return {
    kind: answered.length > 0 ? 'sheet' : 'moves',
    reviewer,
    rows: (answered.length > 0 ? answered : tables).flatMap((table) => rowsOf(table, tables.length > 1)),
    notes: notes.filter((note) => !note.includes('"Concepts"')),
  }
}

/** The name stands after its prompt, in the same cell or the next that is filled. */
function nameIn(rows: string[][]): string | undefined {
  const prompt = /^\W*your name\W*/i
  const cells = rows.find((row) => row.some((cell) => prompt.test(cell)))
  return cells?.map((cell) => cell.replace(prompt, '')).find(Boolean)
}

function rowsOf({ keys, rows, sheet }: Table, isOneOfSeveral: boolean): SheetRow[] {
  const columns = (Object.keys(columnNames) as Column[]).map(
    (column) => [column, columnOf(keys, column)] as const,
  )
  return rows.map(({ cells, line }) => ({
    ...(Object.fromEntries(columns.map(([column, at]) => [column, cells[at]?.trim() ?? ''])) as Record<
      Column,
      string
    >),
    place: `${isOneOfSeveral ? `${sheet}, row` : 'Row'} ${line}`,
  }))
}

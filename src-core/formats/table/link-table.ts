import { emptyCell } from '../../io/cells'
import { linkSchema, type Link } from '../../taxonomy/model'
import { tidyLabel } from '../../taxonomy/names'
import type { Outline } from '../import/outline'
import { RowConcepts } from './row-concepts'
import type { SheetRow } from './sheets'

/** Reads rows that each name a concept, and its parents or its children. */
export function addLinkRows(outline: Outline, rows: SheetRow[]): void {
  const concepts = new RowConcepts(outline, rows)
  for (const row of rows) {
    const key = concepts.keyOf(row)
    const named = (role: 'narrower' | 'related'): string[] =>
      row.all(role).flatMap(({ text, column }) => concepts.named(row, text, column))
    for (const [parent, marks] of parentsOf(row, concepts)) outline.link(key, parent, marks)
    for (const child of named('narrower')) outline.link(child, key)
    for (const other of named('related')) outline.relate(key, other)
    for (const id of row.list('rejected'))
      outline.link(key, concepts.withId(id) ?? id, { status: 'rejected' })
  }
  concepts.checkRowless()
}

/** The label counts for more than the ID beside it: that is the cell that people change to move a concept. */
function parentsOf(row: SheetRow, concepts: RowConcepts): [string, Partial<Link>][] {
  const [label, id] = [row.cell('parent'), row.cell('parentId')]
  const stated = concepts.withId(id)
  if (stated && label && concepts.labelOf(stated) === tidyLabel(label)) return [[stated, marksOf(row)]]
  const isExport =
    row.sheet.keys.includes('child') && row.sheet.keys.includes('parent') && row.sheet.keys.includes('status')
  const cells = row.all(label || isExport ? 'parent' : 'parentId')
  return cells.flatMap(({ text, column }) =>
    concepts.named(row, text, column).map((parent): [string, Partial<Link>] => {
      if (!stated || !label)
        return [parent, { ...marksOf(row), ...(column.relation && { relation: column.relation }) }]
      if (!concepts.labelOf(parent))
        throw row.fault(
          'parentId',
          `${id} is “${concepts.labelOf(stated)}”, not “${label}”. Change or clear one of the two.`,
        )
      // Whoever changed the cell decided, and the figures beside it were the old link's.
      const { status, relation } = marksOf(row)
      return [
        parent,
        { status: status === 'rejected' ? status : 'accepted', ...(relation === 'part' && { relation }) },
      ]
    }),
  )
}

function marksOf(row: SheetRow): Partial<Link> {
  const marks: Record<string, string | number> = {}
  for (const role of ['status', 'relation', 'decided'] as const) {
    const value = row.cell(role).toLowerCase()
    // In other people's tables, a status says whether a concept is in use.
    if (!value || (role === 'status' && /^(active|current|released|published|valid|approved)$/.test(value)))
      continue
    const field = linkSchema.shape[role]
    const allowed: string[] = ('unwrap' in field ? field.unwrap() : field).options
    marks[role] = role === 'relation' ? relationOf(value) : value
    if (!allowed.includes(marks[role]))
      throw row.fault(role, `“${row.cell(role)}” is not one of: ${allowed.join(', ')}.`)
  }
  for (const role of ['confidence', 'entropy', 'similarity'] as const) {
    const value = row.cell(role)
    if (!value || emptyCell.test(value) || value === 'None') continue
    marks[role] = Number(value.replace(',', '.').replace(/\s*%$/, 'e-2'))
    if (!Number.isFinite(marks[role])) throw row.fault(role, `“${value}” is not a number.`)
  }
  return marks
}

function relationOf(word: string): string {
  if (/^part[ _-]?of$/.test(word)) return 'part'
  return /^(is[ _-]?a|kind[ _-]?of|subclassof|broader)$/.test(word) ? 'kind' : word
}

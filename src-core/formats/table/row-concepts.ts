import { emptyCell, listLiteral, wholeNumber } from '../../io/cells'
import { groupBy } from '../../order'
import { isOneSlipFrom, looksLike, tidyLabel } from '../../taxonomy/names'
import { firstOf } from '../../wording'
import type { Outline } from '../import/outline'
import type { Column, Role } from './columns'
import { describeRow, expandedIri } from './describe-row'
import { valuesOf, type SheetRow } from './sheets'

/** What stands for the top, besides an empty cell. */
const noParent = /^(None|0|-1|#|owl:Thing|http:\/\/www.w3.org\/2002\/07\/owl#Thing)$/
/** Each costs a look at every label. */
const mostSuspects = 200

/** The concepts that have rows in a table of links, and what the cells that name other concepts stand for. */
export class RowConcepts {
  private readonly keys = new Map<SheetRow, string>()
  private readonly labels = new Map<string, string>()
  private readonly byId = new Map<string, string>()
  private readonly byLabel = new Map<string, Set<string>>()
  private readonly byLook: Map<string, string[]>
  private readonly iriOwners = new Map<string, SheetRow>()
  /** By label, the parents that have no row, with the first row that names each. */
  private readonly rowless = new Map<string, SheetRow>()
  /** The rows by their cell of parents. */
  private readonly parentCells: Map<string, SheetRow[]>
  private readonly refersByIds: boolean
  /** Most cells of children hold a comma, and none a surer separator. */
  private readonly listsWithCommas: boolean

  constructor(
    private readonly outline: Outline,
    private readonly rows: SheetRow[],
  ) {
    // A row without an ID may be a further row of a concept that has one.
    for (const row of rows) if (idOf(row)) this.declare(row)
    for (const row of rows) if (!idOf(row)) this.declare(row)
    this.byLook = groupBy(this.byLabel.keys(), looksLike)
    this.parentCells = groupBy(rows, (row) => tidyLabel(row.cell('parent')))
    const lists = rows.map((row) => row.cell('narrower')).filter(Boolean)
    this.listsWithCommas =
      !lists.some((list) => /[;|\n]/.test(list)) &&
      lists.filter((list) => list.includes(',')).length * 2 > lists.length
    const cells = [...this.parentCells.keys()]
    this.refersByIds =
      cells.filter((cell) => this.byId.has(cell) || this.byId.has(wholeNumber(cell))).length >
      cells.filter((cell) => this.byLabel.has(cell)).length
  }

  keyOf(row: SheetRow): string {
    return this.keys.get(row)!
  }

  withId(id: string): string | undefined {
    return this.byId.get(id)
  }

  labelOf(key: string): string | undefined {
    return this.labels.get(key)
  }

  /** The concepts that a cell names, by label, ID, IRI or notation. */
  named(row: SheetRow, text: string, column: Column): string[] {
    const { role } = column
    if ((emptyCell.test(text) || noParent.test(text)) && !this.isKnown(text)) {
      this.outline.notes.add('Placeholders read as “no parent”', `“${text}” in ${row.place}`)
      return []
    }
    // ROBOT and Protégé put a label in quotes.
    return this.namesIn(text, column).map((name) =>
      this.find(row, this.isKnown(name) ? name : name.replace(/^'(.*)'$/, '$1'), role),
    )
  }

  /** Reports the parents that have no row, where that looks like a slip. Where it surely is one, it refuses the table. */
  checkRowless(): void {
    const roots = this.rows.filter((row) => row.all('parent', 'parentId').length === 0).length
    const givesAllRows = roots > 0 && this.rowless.size <= Math.max(1, this.parentCells.size / 10)
    for (const [label, row] of [...this.rowless].slice(0, mostSuspects)) {
      const look = looksLike(label)
      const children = this.parentCells.get(label)?.map((each) => looksLike(each.cell('label'))) ?? []
      const near = [...this.byLook].find(
        ([other]) => other !== look && !children.includes(other) && isOneSlipFrom(look, other),
      )?.[1][0]
      if (near && givesAllRows)
        throw row.fault(
          'parent',
          `no row is called “${label}”. If “${near}” is meant, correct it; if not, give it a row.`,
        )
      if (near || givesAllRows)
        this.outline.notes.add(
          'Parents that have no row of their own, and became concepts',
          `“${label}” in ${row.place}${near ? `, which may be “${near}”` : ''}`,
        )
    }
    const typed = [...this.outline.entries.values()]
      .filter(({ declared, id }) => declared && !id)
      .map(({ key }) => key)
    for (const group of groupBy(typed, looksLike).values())
      if (group.length > 1)
        this.outline.notes.add(
          'Labels that look alike, kept as different concepts',
          firstOf(group.sort(), 3, ' and '),
        )
  }

  private declare(row: SheetRow): void {
    const [id, label] = [idOf(row), tidyLabel(row.cell('label'))]
    if (!row.cell('label')) throw row.fault('label', 'the label is missing.')
    const key = id ? `\0${id}` : (this.withLabel(row, label, 'label') ?? label)
    const known = this.labels.get(key) ?? label
    if (known !== label)
      throw row.fault(
        row.cell('id') ? 'id' : 'iri',
        `${id} is “${label}” here, but “${known}” in an earlier row.`,
      )
    const entry = this.outline.declare(key)
    const iri = expandedIri(row.sheet, row.cell('iri') || id) ?? (row.cell('iri') || undefined)
    entry.id ??= row.cell('id') && !expandedIri(row.sheet, id) ? id : undefined
    entry.iri ??= iri
    this.keys.set(row, key)
    this.labels.set(key, label)
    for (const name of [id, wholeNumber(id), row.cell('iri'), iri, row.cell('notation')])
      if (name && (name === id || !this.byId.has(name))) this.byId.set(name, key)
    this.byLabel.set(label, (this.byLabel.get(label) ?? new Set<string>()).add(key))
    // A row that was copied to make a new concept still has the old IRI, and an export would join the two.
    const owner = iri && this.iriOwners.get(iri)
    if (owner && this.keyOf(owner) !== key)
      throw row.fault(
        'iri',
        `“${owner.cell('label')}” in ${owner.place} has the same IRI. Clear it for the concept that is new.`,
      )
    if (iri && !owner) this.iriOwners.set(iri, row)
    describeRow(this.outline, key, row)
  }

  private isKnown(name: string): boolean {
    return this.byLabel.has(tidyLabel(name)) || this.byId.has(name)
  }

  /** Commas and words cut a cell only where its parts are concepts: "Leukemia, Myeloid" is one. */
  private namesIn(text: string, column: Column): string[] {
    if (column.separator) return valuesOf(text, column)
    if (this.isKnown(text)) return [text]
    const literal = text.startsWith('[') && listLiteral(text)
    if (literal) return literal
    const isNamed = (name: string): boolean => this.isKnown(name) || this.parentCells.has(tidyLabel(name))
    for (const separator of ['|', '\n', '\t', ';', ',', ' / ', ' ']) {
      const parts = valuesOf(text, { ...column, separator })
      if (parts.length < 2) continue
      if (
        '|\n\t'.includes(separator) ||
        parts.every(separator === ' ' ? (part) => this.byId.has(part) : isNamed)
      )
        return parts
      const isList =
        separator === ';'
          ? !/\([^)]{0,40};/.test(text)
          : separator === ',' && column.role === 'narrower' && this.listsWithCommas
      if (!isList) continue
      if (!parts.some(isNamed))
        this.outline.notes.add('Cells read as several concepts', `“${text.slice(0, 80)}”`)
      return parts
    }
    return [text]
  }

  private withLabel(row: SheetRow, label: string, role: Role): string | undefined {
    const [key, other] = this.byLabel.get(label) ?? []
    if (other) throw row.fault(role, `several concepts are called “${label}”. Give the ID of one.`)
    return key
  }

  private find(row: SheetRow, name: string, role: Role): string {
    const label = tidyLabel(name)
    const byId =
      this.byId.get(name) ??
      this.byId.get(wholeNumber(name)) ??
      this.byId.get(expandedIri(row.sheet, name) ?? '')
    const prefersId = role === 'parentId' || this.refersByIds
    const key = (prefersId ? byId : undefined) ?? this.withLabel(row, label, role) ?? byId
    if (key) return key
    // An ID that no row has is no label. Its link is reported as leading nowhere.
    if (prefersId || role === 'related' || expandedIri(row.sheet, name)) return name
    const [alike, rival] = this.byLook.get(looksLike(label)) ?? []
    const isItsChild = this.parentCells.get(label)?.some((each) => tidyLabel(each.cell('label')) === alike)
    if (alike && !rival && !isItsChild) {
      this.outline.notes.add(
        'Parents typed in another way than in their own row',
        `“${name}” in ${row.place}, read as “${alike}”`,
      )
      return this.withLabel(row, alike, role)!
    }
    if (!this.rowless.has(label)) {
      this.rowless.set(label, row)
      this.outline.declare(label)
      this.outline.addText(label, 'label', label, row.cell('language'))
    }
    return label
  }
}

/** In a table of children and parents, an IRI only describes the child. */
function idOf(row: SheetRow): string {
  const isOurs = row.sheet.keys.includes('child')
  return row.cell('id') || (isOurs ? '' : row.cell('iri') || row.cell('notation'))
}

import { InputError } from '../../input-error'
import type { PeekedSource } from '../../io/bytes'
import { cellError, isWorkbook, readTable, type Row, type Table } from '../../io/table'
import { groupBy } from '../../order'
import { tidyLabel } from '../../taxonomy/names'
import { linkSchema, type Link } from '../../taxonomy/model'
import { firstOf } from '../../wording'
import { Outline, type TextRole } from '../import/outline'
import { splitList, unguardFormula } from '../../io/cells'

/** The names that each column goes by, the preferred one first. */
const columnNames = {
  child: ['child', 'childlabel', 'childterm', 'label', 'term', 'concept', 'name', 'preflabel', 'narrower'],
  parent: ['parent', 'parentlabel', 'parentterm', 'parentname', 'broader', 'broaderterm'],
  childId: ['childid', 'id'],
  parentId: ['parentid'],
  status: ['status'],
  relation: ['relation'],
  decided: ['decided'],
  confidence: ['confidence'],
  entropy: ['entropy'],
  similarity: ['similarity'],
  synonyms: ['synonyms'],
  definition: ['definition'],
  note: ['note', 'notes'],
  related: ['relatedids'],
  top: ['top'],
  iri: ['iri', 'uri'],
  language: ['language'],
}
type Column = keyof typeof columnNames

/** How R, pandas and databases write an empty cell. */
const placeholder = /^(NA|NaN|nan|NULL|null|None|#?N\/A|n\/a|[-–—])$/

function columnIn(keys: string[], column: Column): number {
  // Beside a column called "child", a plain "id" numbers the rows.
  const names = column === 'childId' && keys.includes('child') ? ['childid'] : columnNames[column]
  return names.map((name) => keys.indexOf(name)).find((index) => index >= 0) ?? -1
}

export async function readLinkTable(source: PeekedSource): Promise<Outline> {
  const table = await readTable(source, (keys) => {
    const has = (column: Column): boolean => columnIn(keys, column) >= 0
    return has('child') && (has('parent') || (has('childId') && has('parentId')))
  })
  if (!table) {
    throw new InputError(
      `${source.name} is not a taxonomy that Espalier reads: OWL, SKOS, OBO, OBO Graphs, MeSH XML, Espalier JSON, or a table with the columns child and parent.`,
    )
  }
  return new LinkTable(table, !isWorkbook(source)).read()
}

class LinkTable {
  private readonly outline = new Outline()
  private readonly columns: Record<Column, number>
  private readonly childLabels = new Set<string>()
  private readonly labelsById = new Map<string, string>()
  private readonly iriOwners = new Map<string, { key: string; row: Row }>()
  /** Null where two concepts share the label. */
  private readonly idsByLabel = new Map<string, string | null>()

  constructor(
    private readonly table: Table,
    private readonly guarded: boolean,
  ) {
    const names = Object.keys(columnNames) as Column[]
    this.columns = Object.fromEntries(names.map((name) => [name, columnIn(table.keys, name)])) as Record<
      Column,
      number
    >
  }

  read(): Outline {
    const { table, outline } = this
    for (const row of table.rows) this.index(row)
    const translated = translationColumns(table.header)
    for (const row of table.rows) {
      const child = this.keyOf(row, 'child', 'childId')
      this.describe(child, row)
      for (const { index, role, language } of translated)
        this.addTexts(child, role, this.cellAt(row, index), language)
      const parent = this.cell(row, 'parent') || this.cell(row, 'parentId')
      if (placeholder.test(parent) && !this.childLabels.has(parent) && !this.labelsById.has(parent)) {
        outline.notes.add('Placeholders read as “no parent”', `“${parent}” in row ${row.line}`)
      } else if (parent) outline.link(child, this.keyOf(row, 'parent', 'parentId'), this.marks(row))
    }
    this.noteLookalikes()
    const used = new Set([...Object.values(this.columns), ...translated.map(({ index }) => index)])
    table.header.forEach((name, index) => {
      if (used.has(index)) return
      outline.notes.skip(`column “${name}”`, table.rows.filter(({ cells }) => cells[index]).length)
    })
    return outline
  }

  /** A parent that is typed in another case than in its own row becomes a second concept. */
  private noteLookalikes(): void {
    const typed = [...this.outline.entries.values()].filter(({ declared, id }) => declared && !id)
    const labels = typed.map(({ key }) => key)
    const looks = (label: string): string =>
      label
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[.,;]$/, '')
    for (const group of groupBy(labels, looks).values()) {
      if (group.length < 2) continue
      this.outline.notes.add(
        'Labels that look alike, kept as different concepts',
        firstOf(group.sort(), 3, ' and '),
      )
    }
  }

  private index(row: Row): void {
    const [id, label] = [this.cell(row, 'childId'), this.cell(row, 'child')]
    if (!label) throw this.fault(row, 'child', 'the label is missing.')
    this.childLabels.add(label)
    if (!id) return
    const known = this.labelsById.get(id) ?? label
    if (known !== label)
      throw this.fault(row, 'childId', `${id} is “${label}” here, but “${known}” in an earlier row.`)
    this.labelsById.set(id, label)
    const name = tidyLabel(label)
    const isShared = this.idsByLabel.has(name) && this.idsByLabel.get(name) !== id
    this.idsByLabel.set(name, isShared ? null : id)
  }

  /** The label counts for more than the ID beside it: that is the cell that people change to move a concept. */
  private keyOf(row: Row, labelColumn: Column, idColumn: Column): string {
    const [label, statedId] = [this.cell(row, labelColumn), this.cell(row, idColumn)]
    const labelOfId = this.labelsById.get(statedId)
    if (!label) return labelOfId ? this.declare(labelOfId, statedId) : statedId
    if (labelOfId === label) return this.declare(label, statedId)
    // Typed twice, a label may differ in its spaces or in how an accent is encoded.
    const name = tidyLabel(label)
    const id = this.idsByLabel.get(name)
    if (id === null)
      throw this.fault(row, labelColumn, `several concepts are called “${label}”. Give the ID of one.`)
    if (id) return this.declare(this.labelsById.get(id)!, id)
    if (labelOfId)
      throw this.fault(
        row,
        idColumn,
        `${statedId} is “${labelOfId}”, not “${label}”. Change or clear one of the two.`,
      )
    return this.labelsById.has(label) ? this.declare(this.labelsById.get(label)!, label) : this.declare(name)
  }

  private declare(label: string, id?: string): string {
    const key = id ? `\0${id}` : label
    if (!this.outline.entries.has(key)) {
      this.outline.declare(key).id = id
      this.outline.addText(key, 'label', label)
    }
    return key
  }

  private describe(key: string, row: Row): void {
    const entry = this.outline.entry(key)
    entry.iri ||= this.ownIri(key, row)
    entry.top ||= /^(yes|true|1|x)$/i.test(this.cell(row, 'top'))
    this.outline.metadata.language ||= this.cell(row, 'language') || undefined
    this.addTexts(key, 'synonym', this.cell(row, 'synonyms'))
    this.addTexts(key, 'definition', this.cell(row, 'definition'))
    this.addTexts(key, 'note', this.cell(row, 'note'))
    for (const id of splitList(this.cell(row, 'related'))) this.outline.relate(key, `\0${id}`)
  }

  /** A row that was copied to make a new concept still has the old IRI, and an export would join the two. */
  private ownIri(key: string, row: Row): string | undefined {
    const iri = this.cell(row, 'iri')
    if (!iri) return undefined
    const owner = this.iriOwners.get(iri) ?? { key, row }
    if (owner.key !== key) {
      const other = `“${this.cell(owner.row, 'child')}” in row ${owner.row.line}`
      throw this.fault(row, 'iri', `${other} has the same IRI. Clear it for the concept that is new.`)
    }
    this.iriOwners.set(iri, owner)
    return iri
  }

  private addTexts(key: string, role: TextRole, cell: string, language?: string): void {
    for (const text of role === 'synonym' ? splitList(cell) : [cell])
      this.outline.addText(key, role, text, language)
  }

  private marks(row: Row): Partial<Link> {
    const marks: Record<string, string | number> = {}
    for (const column of ['status', 'relation', 'decided'] as const) {
      const value = this.cell(row, column).toLowerCase()
      if (!value) continue
      const field = linkSchema.shape[column]
      const allowed: string[] = ('unwrap' in field ? field.unwrap() : field).options
      marks[column] = column === 'relation' ? relationOf(value) : value
      if (!allowed.includes(marks[column])) {
        throw this.fault(row, column, `“${this.cell(row, column)}” is not one of: ${allowed.join(', ')}.`)
      }
    }
    for (const column of ['confidence', 'entropy', 'similarity'] as const) {
      const value = this.cell(row, column)
      if (!value || placeholder.test(value)) continue
      marks[column] = Number(value.replace(',', '.').replace(/\s*%$/, 'e-2'))
      if (!Number.isFinite(marks[column])) throw this.fault(row, column, `“${value}” is not a number.`)
    }
    return marks
  }

  private cell(row: Row, column: Column): string {
    return this.cellAt(row, this.columns[column])
  }

  private cellAt(row: Row, index: number): string {
    const cell = index < 0 ? '' : (row.cells[index] ?? '')
    return this.guarded ? unguardFormula(cell) : cell
  }

  private fault(row: Row, column: Column, problem: string): InputError {
    return cellError(this.table, row, this.columns[column], problem)
  }
}

function relationOf(word: string): string {
  return /^part[ _-]?of$/.test(word)
    ? 'part'
    : /^(is[ _-]?a|kind[ _-]?of|subclassof|broader)$/.test(word)
      ? 'kind'
      : word
}

/** "label@de", "synonyms@de" and so on. */
function translationColumns(header: string[]): { index: number; role: TextRole; language: string }[] {
  return header.flatMap((name, index) => {
    const match = /^(label|synonym|definition|note)s?@(\S+)$/i.exec(name)
    return match ? [{ index, role: match[1].toLowerCase() as TextRole, language: match[2] }] : []
  })
}

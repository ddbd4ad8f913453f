import { InputError } from '../../input-error'
import type { PeekedSource } from '../../io/bytes'
import { hasExtension } from '../../io/file-name'
import {
  aboveLeftOut,
  isWorkbook,
  strayCell,
  sheetLeftOut,
  streamTables,
  repeatsHeader,
  type HeaderTest,
  type Row,
  type TableStream,
} from '../../io/table'
import { headText } from '../../io/text'
import { withoutTotalRows } from '../../io/total-row'
import { UnheadedColumns } from '../../io/unheaded-columns'
import { counted } from '../../wording'
import {
  checkColumns,
  choiceForSheet,
  isContent,
  missingColumn,
  roleOf,
  unreadNote,
  type Role,
} from '../columns'
import type { ColumnChoice, CorpusFile } from '../document'
import { emptyDocument, setField } from '../fields'
import { addRecord, type Batch } from '../chunk'
import { tidyBatch } from '../tidy'
import { dialects, webOfScienceFields } from './tagged-dialects'

/** Each is told by columns that no other has. */
const producers: [string, string[]][] = [
  ['Web of Science', ['pt', 'ti']],
  ['Web of Science', ['articletitle', 'sourcetitle']],
  ['Dimensions', ['publicationid', 'pubyear']],
  ['Lens', ['lensid']],
  ['Scopus', ['authors', 'sourcetitle']],
  ['Zotero', ['itemtype', 'abstractnote']],
  ['PubMed', ['pmid', 'journalbook']],
  ['IEEE Xplore', ['documenttitle', 'ieeeterms']],
]

export interface DocumentTable extends TableStream {
  producer?: string
  choice?: ColumnChoice
  roles: (Role | undefined)[]
}

export interface DocumentTables {
  /** Those to read. None for text that is not a table. */
  tables: DocumentTable[]
  /** With the sheets that lack the columns, too. */
  all: DocumentTable[]
  /** The sheets that are left out. */
  otherSheets: string[]
}

export async function openTables(
  source: PeekedSource,
  { columns, sheets }: Pick<CorpusFile, 'columns' | 'sheets'>,
  isTable = false,
): Promise<DocumentTables> {
  const workbook = isWorkbook(source)
  const namedAsTable = isTable || workbook || hasExtension(source.name, 'csv', 'tsv', 'tab')
  // A sentence may begin "Title, abstract, …" too.
  if (!namedAsTable && /^[^\t\n]*[.!?] ?\n/.test(headText(source).trimStart()))
    return { tables: [], all: [], otherSheets: [] }
  const choiceOf = (sheet?: string): ColumnChoice | undefined =>
    sheets?.find(({ name }) => name === sheet)?.columns ?? columns
  const found = await streamTables(
    source,
    (sheet) => headerTests(choiceOf(sheet), namedAsTable, workbook || isTable),
    // Web of Science never quotes, and its titles may begin with a quotation mark.
    workbook || !/^\s*PT\t/.test(headText(source)),
  )
  const allKeys = found.tables.flatMap(({ keys }) => keys)
  const all = found.tables.map((table) => {
    const given = choiceOf(table.sheet)
    const choice = given && choiceForSheet(given, table.keys, allKeys)
    const producer = producers.find(([, keys]) => keys.every((key) => table.keys.includes(key)))?.[0]
    return { ...table, producer, choice, roles: rolesOf(table.keys, choice) }
  })
  const fitting = all.filter(fits)
  // Without any, the likeliest sheet is the one whose columns the user is asked about.
  const tables = fitting.length > 0 ? fitting : [...all].sort((a, b) => a.test - b.test).slice(0, 1)
  const unfit = all.filter((table) => !tables.includes(table)).map(({ sheet }) => sheet!)
  return { tables, all, otherSheets: [...found.otherSheets, ...unfit] }
}

export function fits({ header, roles, choice }: DocumentTable): boolean {
  return roles.some(isContent) && !missingColumn(header, choice)
}

function headerTests(choice: ColumnChoice | undefined, namedAsTable: boolean, isSure: boolean): HeaderTest[] {
  const contentAnd =
    (least: number, test: HeaderTest = () => true): HeaderTest =>
    (keys, above) => {
      const roles = rolesOf(keys, choice).filter(Boolean)
      return roles.some(isContent) && roles.length >= least && test(keys, above)
    }
  const isFirst: HeaderTest = (_, above) => !above.flat().some(Boolean)
  const hasShortNames = (keys: string[]): boolean => keys.every((key) => key.length <= 60)
  const isWide = (keys: string[]): boolean => keys.filter(Boolean).length > 1 && hasShortNames(keys)
  return namedAsTable
    ? [
        contentAnd(2),
        contentAnd(1, isWide),
        contentAnd(1, isFirst),
        isWide,
        (keys) => isSure && keys.some(Boolean),
      ]
    : [
        contentAnd(
          2,
          (keys, above) => hasShortNames(keys) && above.filter((cells) => cells.some(Boolean)).length <= 3,
        ),
        (keys, above) => keys[0] === 'label' && isWide(keys) && isFirst(keys, above),
      ]
}

export async function* readTables({ tables, otherSheets }: DocumentTables): AsyncGenerator<Batch> {
  const notes = otherSheets.map(sheetLeftOut)
  if (tables.length > 1)
    notes.unshift(`Read the sheets ${tables.map(({ sheet }) => `"${sheet}"`).join(', ')}.`)
  for (const table of tables) {
    const unread = table.header.filter((name, column) => name && !table.roles[column])
    const columns = tables.length > 1 ? `columns of the sheet "${table.sheet}"` : 'columns'
    notes.push(...unreadNote(columns, unread), ...aboveLeftOut(table))
    // Rows of different sheets must not share an ID.
    const file = tables.length > 1 ? `${table.file}, ${table.sheet}` : table.file
    yield* readRows({ ...table, file }, (note) => notes.push(note))
  }
  if (notes.length > 0) yield { documents: [], skipped: [], notes }
}

function rolesOf(keys: string[], choice?: ColumnChoice): (Role | undefined)[] {
  const has = (tags: string[] = []): boolean => tags.some((tag) => keys.includes(tag.toLowerCase()))
  // Web of Science and RefWorks head their columns with the tags of their tagged formats.
  const coded =
    dialects.find(({ first, fields }) => has([first]) && has(fields.title))?.fields ??
    (has(['TI']) && has(['AB']) ? webOfScienceFields : {})
  const roles = keys.map((key) => {
    const usual = Object.entries(coded).find(([, tags]) => tags.includes(key.toUpperCase()))?.[0]
    return roleOf(key, choice, usual as Role | undefined)
  })
  // Beside a journal's name, "Source" is the database.
  const hasJournal = roles.filter((role) => role === 'source').length > 1
  return roles.map((role, column) => (hasJournal && keys[column] === 'source' ? undefined : role))
}

export async function* readRows(table: DocumentTable, say: (note: string) => void): AsyncGenerator<Batch> {
  const { file, roles, choice } = table
  checkColumns(file, table.header, roles, choice)
  const hasSeparator = ({ cells }: Row): boolean =>
    cells.some((cell, column) => roles[column] === 'tags' && /[;|；]/.test(cell))
  const unheaded = new UnheadedColumns(table)
  let commasSeparate = !table.producer
  for await (const rows of withoutTotalRows(table, say)) {
    if (
      roles[0] === 'title' &&
      rows.some(({ cells }) => cells[0] === 'ABSTRACT' || cells[0] === 'AUTHOR NAMES')
    ) {
      throw new InputError(
        `${file} has a field in each row, as Embase can write it. Export it with fields by column, or as RIS.`,
      )
    }
    commasSeparate &&= !rows.some(hasSeparator)
    const batch: Batch = { documents: [], skipped: [] }
    for (const row of rows) {
      const reason = row.fault ?? shiftIn(table, row)
      if (reason) batch.skipped.push({ file, line: row.line, reason })
      else if (!repeatsHeader(table, row)) {
        unheaded.look(row)
        const document = emptyDocument()
        roles.forEach(
          (role, column) => role && setField(document, role, row.cells[column] ?? '', commasSeparate),
        )
        addRecord(batch, file, row.line, document)
      }
    }
    yield tidyBatch(batch)
  }
  unheaded.notes().forEach(say)
}

function shiftIn(table: DocumentTable, row: Row): string | undefined {
  // Rows may leave out their last cells, but one that is short and holds a bare quotation mark has lost another.
  const isShort = row.cells.length < table.header.length && row.cells.some((cell) => cell.startsWith('"'))
  if (!isShort && strayCell(table, row) < 0) return undefined
  return `It has ${counted(row.cells.length, 'cell')}, but the header has ${table.header.length}.`
}

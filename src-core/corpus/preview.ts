import { InputError } from '../input-error'
import { isBinary, peek, type PeekedSource } from '../io/bytes'
import { decodedAs } from '../io/encoding'
import { Refusal, type Remedy } from '../io/refusals'
import { isWorkbook } from '../io/table'
import { headText, markedEncoding } from '../io/text'
import { roleOf, type Role } from './columns'
import type { ColumnChoice, CorpusFile, Document } from './document'
import { parseChunk, readChunks, type ReadingContext } from './read-chunks'
import { outermostObjects } from './readers/json'
import { fieldsOf, parseRecords, textsOf } from './readers/json-records'
import { fits, openTables, readRows } from './readers/table'

export interface FileFailure {
  message: string
  remedy?: Remedy
}

export interface FilePreview {
  /** In the curator's words. Absent if the file cannot be read so. */
  format?: string
  /** The first few, with their texts shortened. */
  documents: Document[]
  /** Empty unless the file is a table or JSON. */
  columns: ColumnPreview[]
  /** Of a workbook that has several. Those that are alike have the columns of the one that is shown. */
  sheets?: { name: string; isRead: boolean; isAlike: boolean }[]
  /** The one whose columns and documents these are. */
  sheet?: string
  /** A workbook or a PDF has no encoding to choose. */
  isBinary?: boolean
  markedEncoding?: string
  failure?: FileFailure
}

export interface ColumnPreview {
  name: string
  /** The first thing that it holds, shortened. */
  example: string
  role?: Role
}

const recordsShown = 50
const documentsShown = 8
const charactersShown = 400

export function failureOf(error: unknown): FileFailure {
  if (!(error instanceof InputError)) throw error
  return { message: error.message, remedy: error instanceof Refusal ? error.remedy : undefined }
}

/** How the start of a file, or of one of its sheets, reads with these settings. */
export async function previewFile(
  { sheet, ...settings }: CorpusFile & { sheet?: string },
  context: ReadingContext,
): Promise<FilePreview> {
  const preview: FilePreview = { documents: [], columns: [] }
  try {
    const { head, close } = await peek(context.open(settings.file))
    await close()
    preview.isBinary = isBinary(head)
    preview.markedEncoding = markedEncoding(head)
  } catch (error) {
    return { ...preview, failure: failureOf(error) }
  }
  try {
    for await (const chunk of readChunks(settings, context, { withCitations: true })) {
      const { documents, skipped } = await parseChunk(chunk)
      preview.format = chunk.format
      preview.documents = shortened(documents)
      if (documents.length === 0 && skipped[0]) preview.failure = { message: skipped[0].reason }
      break
    }
  } catch (error) {
    preview.failure = failureOf(error)
  }
  const hasColumns =
    preview.failure?.remedy === 'choose columns' || /table$|^JSON/i.test(preview.format ?? '')
  return hasColumns ? { ...preview, ...(await columnsOf(settings, sheet, context)) } : preview
}

function shortened(documents: Document[]): Document[] {
  return documents
    .slice(0, documentsShown)
    .map((each) => ({ ...each, text: each.text.slice(0, charactersShown) }))
}

type Columns = Pick<FilePreview, 'columns'> & Partial<FilePreview>

/** The columns of a table, or the fields of JSON, and what each is now read as. */
async function columnsOf(
  settings: CorpusFile,
  sheet: string | undefined,
  context: ReadingContext,
): Promise<Columns> {
  const peeked = await peek(decodedAs(context.open(settings.file), settings.encoding))
  try {
    const isJson = settings.format !== 'table' && !isWorkbook(peeked) && /^\s*[[{]/.test(headText(peeked))
    const found = isJson
      ? { columns: await jsonFields(peeked, settings.columns) }
      : await tableColumns(peeked, settings, sheet)
    const columns = found.columns
      .filter(({ name }) => name)
      .map((column) => ({ ...column, example: column.example.slice(0, 200) }))
    return { ...found, columns }
  } finally {
    await peeked.close()
  }
}

async function jsonFields(source: PeekedSource, choice?: ColumnChoice): Promise<ColumnPreview[]> {
  for await (const objects of outermostObjects(source)) {
    const records = objects.slice(0, recordsShown).flatMap(({ text }) => parseRecords(text, choice) ?? [])
    if (records.length === 0) continue
    return fieldsOf(records).map((name) => ({
      name,
      example: records.map((record) => textsOf(record[name], name).join('; ')).find(Boolean) ?? '',
      role: roleOf(name, choice),
    }))
  }
  return []
}

async function tableColumns(source: PeekedSource, settings: CorpusFile, sheet?: string): Promise<Columns> {
  const { tables, all } = await openTables(source, settings, true)
  const table = all.find((each) => each.sheet === sheet) ?? tables.at(0)
  if (!table) return { columns: [] }
  const rows = (await firstIn(table.batches)) ?? []
  const columns = table.header.map((name, column) => ({
    name,
    example: rows.find(({ cells }) => cells[column])?.cells[column] ?? '',
    role: table.roles[column],
  }))
  if (table.sheet === undefined) return { columns }
  const sheets = all.map((each) => ({
    name: each.sheet!,
    isRead: fits(each),
    isAlike: each.keys.join() === table.keys.join(),
  }))
  const shown = { columns, sheets, sheet: table.sheet, documents: [] }
  if (!fits(table)) return shown
  try {
    const batch = await firstIn(readRows(table, () => {}))
    return { ...shown, documents: shortened(batch?.documents ?? []) }
  } catch (error) {
    return { ...shown, failure: failureOf(error) }
  }
}

async function firstIn<Item>(items: AsyncIterable<Item> | Item[]): Promise<Item | undefined> {
  for await (const item of items) return item
  return undefined
}

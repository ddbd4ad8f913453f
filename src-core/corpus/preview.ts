import { InputError } from '../input-error'
import { peek, type PeekedSource } from '../io/bytes'
import { decodedAs } from '../io/encoding'
import { Refusal, type Remedy } from '../io/refusals'
import { isWorkbook } from '../io/table'
import { headText } from '../io/text'
import { roleOf, type Role } from './columns'
import type { ColumnChoice, CorpusFile, Document } from './document'
import { parseChunk, readChunks, type ReadingContext } from './read-chunks'
import { outermostObjects } from './readers/json'
import { fieldsOf, parseRecords, textsOf } from './readers/json-records'
import { openTables } from './readers/table'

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

/** How the start of a file reads with these settings. */
export async function previewFile(settings: CorpusFile, context: ReadingContext): Promise<FilePreview> {
  const preview: FilePreview = { documents: [], columns: [] }
  try {
    for await (const chunk of readChunks(settings, context, { withCitations: true })) {
      const { documents, skipped } = await parseChunk(chunk)
      preview.format = chunk.format
      preview.documents = documents
        .slice(0, documentsShown)
        .map((each) => ({ ...each, text: each.text.slice(0, charactersShown) }))
      if (documents.length === 0 && skipped[0]) preview.failure = { message: skipped[0].reason }
      break
    }
  } catch (error) {
    preview.failure = failureOf(error)
  }
  if (preview.failure?.remedy === 'choose columns' || /table$|^JSON/i.test(preview.format ?? ''))
    preview.columns = await columnsOf(settings, context)
  return preview
}

/** The columns of a table, or the fields of JSON, and what each is now read as. */
async function columnsOf(
  { file, encoding, format, columns: choice }: CorpusFile,
  context: ReadingContext,
): Promise<ColumnPreview[]> {
  const peeked = await peek(decodedAs(context.open(file), encoding))
  try {
    const isJson = format !== 'table' && !isWorkbook(peeked) && /^\s*[[{]/.test(headText(peeked))
    const columns = await (isJson ? jsonFields(peeked, choice) : tableColumns(peeked, choice))
    return columns
      .filter(({ name }) => name)
      .map((column) => ({ ...column, example: column.example.slice(0, 200) }))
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

async function tableColumns(source: PeekedSource, choice?: ColumnChoice): Promise<ColumnPreview[]> {
  const [table] = (await openTables(source, choice, true)).tables
  if (!table) return []
  for await (const rows of table.batches) {
    return table.header.map((name, column) => ({
      name,
      example: rows.find(({ cells }) => cells[column])?.cells[column] ?? '',
      role: table.roles[column],
    }))
  }
  return []
}

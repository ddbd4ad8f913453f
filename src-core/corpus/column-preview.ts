import { InputError } from '../input-error'
import { peek, type PeekedSource } from '../io/bytes'
import type { ByteSource } from '../io/file'
import { isWorkbook } from '../io/table'
import { headText } from '../io/text'
import { roleOf, type Role } from './columns'
import type { ColumnChoice } from './document'
import { outermostObjects } from './readers/json'
import { fieldsOf, parseRecords, textsOf } from './readers/json-records'
import { openTable } from './readers/table'

export interface ColumnPreview {
  name: string
  /** The first thing that it holds, shortened. */
  example: string
  role?: Role
}

const recordsShown = 50

/** The columns of a table, or the fields of JSON, and what each is now read as. */
export async function previewColumns(source: ByteSource, choice?: ColumnChoice): Promise<ColumnPreview[]> {
  const peeked = await peek(source)
  try {
    const isJson = !isWorkbook(peeked) && /^\s*[[{]/.test(headText(peeked))
    const columns = await (isJson ? jsonFields(peeked, choice) : tableColumns(peeked, choice))
    if (columns.length === 0) throw new InputError(`${source.name} has no columns to choose from.`)
    return columns
      .filter(({ name }) => name)
      .map((column) => ({ ...column, example: column.example.slice(0, 200) }))
  } finally {
    await peeked.close()
  }
}

async function jsonFields(source: PeekedSource, choice?: ColumnChoice): Promise<ColumnPreview[]> {
  for await (const objects of outermostObjects(source)) {
    const records = objects.slice(0, recordsShown).flatMap(({ text }) => parseRecords(text) ?? [])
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
  const table = await openTable(source, choice)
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

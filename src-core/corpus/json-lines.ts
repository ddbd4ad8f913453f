import { strictDecoder } from '../io/text'
import { lineFeed, searchable } from './blocks'
import { roleOf, type Role } from './columns'
import type { ColumnChoice, Document } from './document'
import { emptyDocument, setField } from './fields'
import { addRecord, type Batch, type Block } from './parcel'

export function lastLineEnd(bytes: Uint8Array): number {
  return bytes.lastIndexOf(lineFeed) + 1
}

export function parseJsonLines({ bytes, firstLine }: Block, file: string, columns?: ColumnChoice): Batch {
  const batch: Batch = { documents: [], skipped: [] }
  const decode = strictDecoder(file)
  const toDocument = jsonRecordReader(columns)
  const view = searchable(bytes)
  // Decoding a line at a time keeps most strings at one byte a character, which parses faster.
  for (let start = 0, line = firstLine; start < bytes.length; line++) {
    const found = view.indexOf(lineFeed, start)
    const end = found < 0 ? bytes.length : found
    const text = decode(bytes.subarray(start, end))
    start = end + 1
    const record = parseObject(text)
    if (record) addRecord(batch, file, line, toDocument(record))
    else if (text.trim()) batch.skipped.push({ file, line, reason: 'It is not a valid JSON object.' })
  }
  return batch
}

export type JsonRecord = Record<string, unknown>

export function parseObject(text: string): JsonRecord | undefined {
  if (!text.includes('}')) return undefined
  try {
    const value: unknown = JSON.parse(text)
    return isRecord(value) ? value : undefined
  } catch {
    return undefined
  }
}

export function isRecord(value: unknown): value is JsonRecord {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function jsonRecordReader(columns?: ColumnChoice): (record: JsonRecord) => Document {
  const roles = new Map<string, Role | undefined>()
  return (record) => {
    const document = emptyDocument()
    for (const name in record) {
      if (!roles.has(name)) roles.set(name, roleOf(name, columns))
      const role = roles.get(name)
      if (!role) continue
      const value = record[name]
      if (!Array.isArray(value)) setField(document, role, textOf(value))
      else if (role === 'tags') document.tags = document.tags.concat(value.map(textOf).filter(Boolean))
      else for (const item of value) setField(document, role, textOf(item))
    }
    return document
  }
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : typeof value === 'number' ? String(value) : ''
}

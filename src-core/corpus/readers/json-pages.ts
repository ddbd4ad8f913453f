// Finds the records in a JSON value, which may be one record, a page of results, or a data frame.
import { isRecord, type JsonRecord } from '../../io/json'
import type { Role } from '../columns'

/** Gives what a field holds, by its name. */
export type FieldRoles = (name: string) => Role | undefined

/** Where a page keeps its records, even if it has a title of its own or none of their fields is known. */
const wrappers =
  'results items data result records documents works docs articles papers publications hits entries'.split(
    ' ',
  )
/** Zotero, DataCite, Zenodo, DOAJ and search servers put a record's fields one level down. */
const envelopes = ['data', 'attributes', '_source', 'metadata', 'bibjson', 'fields', 'content']

/** The records that an object holds. Undefined if it is one itself. */
export function pageIn(value: JsonRecord, roles: FieldRoles): JsonRecord[] | undefined {
  if (hasPlainText(value)) return undefined
  return (frameIn(value, roles) ?? recordsIn(value, roles, 3))?.map((record) => unwrapped(record, roles))
}

export function unwrapped(record: JsonRecord, roles: FieldRoles): JsonRecord {
  if (hasPlainText(record)) return record
  const name = envelopes.find((name) => {
    const inner = record[name]
    return isRecord(inner) && (name !== 'content' || has(inner, roles, 'title'))
  })
  if (!name) return record
  const { [name]: inner, ...outer } = record
  return has(outer, roles, 'text') ? record : { ...(inner as JsonRecord), ...outer }
}

/** Nearly all records of a large corpus do, and need no closer look. */
function hasPlainText({ text, abstract }: JsonRecord): boolean {
  return typeof text === 'string' || typeof abstract === 'string'
}

function has(record: JsonRecord, roles: FieldRoles, ...wanted: Role[]): boolean {
  for (const name in record) if (wanted.includes(roles(name)!)) return true
  return false
}

function recordsIn(value: JsonRecord, roles: FieldRoles, depth: number): JsonRecord[] | undefined {
  const isDocument = (item: unknown): boolean =>
    isRecord(item) && has(unwrapped(item, roles), roles, 'title', 'text')
  const isList = (list: unknown): list is JsonRecord[] => Array.isArray(list) && list.every(isRecord)
  const isTitled = has(value, roles, 'title', 'text')
  for (const name of wrappers) {
    const list = value[name]
    if (isList(list) && (!isTitled || list.some((item) => has(item, roles, 'title')))) return list
  }
  // Crossref wraps a single work as it does a page.
  if (isRecord(value.message) && has(value.message, roles, 'title')) return [value.message]
  if (isRecord(value.data) && isDocument(value.data)) return [value.data]
  if (depth === 0 || isDocument(value)) return undefined
  const inner = Object.values(value)
  // Each record under its ID.
  if (inner.length > 1 && inner.every(isDocument))
    return Object.entries(value).map(([id, record]) => ({ id, ...(record as JsonRecord) }))
  const pages = inner.flatMap((each) => {
    const page = isList(each)
      ? each.some(isDocument) && each
      : isRecord(each) && recordsIn(each, roles, depth - 1)
    return page ? [page] : []
  })
  return pages.length > 0 ? pages.flat() : undefined
}

/** pandas and R save a table a column a field, or as its column names and its rows. */
function frameIn(value: JsonRecord, roles: FieldRoles): JsonRecord[] | undefined {
  const { columns, data } = value
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray))
    return data.map((cells) => Object.fromEntries(columns.map((name, at) => [String(name), cells[at]])))
  const frame: [string, unknown[]][] = []
  for (const [name, column] of Object.entries(value)) {
    if (typeof column !== 'object' || !column || !/^\d+$/.test(Object.keys(column)[1] ?? '')) return undefined
    frame.push([name, Object.values(column)])
  }
  const [, first] = frame[0] ?? []
  const isFrame =
    has(value, roles, 'title', 'text') &&
    frame.every(([, cells]) => cells.length === first.length && !isRecord(cells[0]))
  return isFrame
    ? first.map((_, row) => Object.fromEntries(frame.map(([name, cells]) => [name, cells[row]])))
    : undefined
}

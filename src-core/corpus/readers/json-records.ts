import { isRecord, type JsonRecord } from '../../io/json'
import { checkColumns, roleOf, type Role } from '../columns'
import type { ColumnChoice, Document } from '../document'
import { emptyDocument, setField } from '../fields'
import { addRecord, type Batch } from '../chunk'
import { tidyDocument } from '../tidy'

/** Where OpenAlex, Crossref, Semantic Scholar, Europe PMC and others put the records of a page of results. */
const wrappers = [
  'results',
  'message',
  'items',
  'data',
  'resultList',
  'result',
  'records',
  'documents',
  'works',
  'response',
  'docs',
  'articles',
  'papers',
  'hits',
]

/** What they call the name of a keyword or heading that is an object. */
const nameFields = [
  'display_name',
  'descriptor_name',
  'keyword',
  'tag',
  'name',
  'label',
  'term',
  'raw_author_name',
  'family',
  'title',
  'description',
  'subject',
]

/** The record that a JSON text holds, or those of a page of results. Undefined if it is not an object. */
export function parseRecords(text: string): JsonRecord[] | undefined {
  const value = parseObject(text)
  return value && (pageIn(value, 2) ?? [value])
}

function parseObject(text: string): JsonRecord | undefined {
  // Throwing is slow, and a file may hold millions of lines that are plainly not JSON.
  if (!text.includes('}')) return undefined
  const value = parsed(text) ?? (/NaN|Infinity/.test(text) ? parsed(withNulls(text)) : undefined)
  return isRecord(value) ? value : undefined
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    return undefined
  }
}

/** Python writes NaN for an empty cell of a data frame, which JSON does not allow. */
function withNulls(json: string): string {
  let inString = false
  return json.replace(/\\.|"|NaN|-?Infinity/g, (token) => {
    if (token === '"') inString = !inString
    return inString || token === '"' ? token : 'null'
  })
}

function pageIn(record: JsonRecord, depth: number): JsonRecord[] | undefined {
  if (depth === 0 || record.text !== undefined || record.title !== undefined) return undefined
  for (const name of wrappers) {
    const value = record[name]
    if (Array.isArray(value) && value.every(isRecord)) return value.map(unwrapped)
    if (!isRecord(value)) continue
    // Crossref wraps a single work as it does a page.
    const work = unwrapped(value)
    const page = (work.title ?? work.titles) ? [work] : pageIn(value, depth - 1)
    if (page) return page
  }
  return undefined
}

/** Zotero, DataCite and search servers put a record's fields one level down. */
function unwrapped(record: JsonRecord): JsonRecord {
  const inner = record.title === undefined && (record.data ?? record.attributes ?? record._source)
  return isRecord(inner) && record.text === undefined ? { ...record, ...inner } : record
}

export function fieldsOf(records: JsonRecord[]): string[] {
  return [...new Set(records.flatMap((record) => Object.keys(record)))]
}

/** Refuses a file whose first records show no field to read. */
export function checkFields(file: string, first: JsonRecord[], choice?: ColumnChoice): void {
  const fields = fieldsOf(first)

  if (fields.length > 0)
    checkColumns(
      file,
      fields,
      fields.map((field) => roleOf(field, choice)),
      choice,
    )
}

/** Gives a function that adds the records of a JSON text to a batch. Those in a page, or with a DOI or JATS markup, are a database's. */
export function jsonReader(
  file: string,
  choice?: ColumnChoice,
  tidiesAll = false,
): (batch: Batch, line: number, text: string) => void {
  const roles = new Map<string, Role | undefined>()
  const toDocument = (record: JsonRecord): Document => {
    const document = emptyDocument()
    for (const name in record) {
      if (!roles.has(name)) roles.set(name, roleOf(name, choice))
      const role = roles.get(name)
      if (!role) continue
      const value = record[name]
      if (typeof value === 'string') setField(document, role, value)
      else if (role === 'tags' && Array.isArray(value)) document.tags = document.tags.concat(textsOf(value))
      else for (const text of textsOf(value, name)) setField(document, role, text)
    }
    const location = record.primary_location
    if (isRecord(location)) setField(document, 'source', textOf(location.source))
    const ids = record.ids ?? record.externalIds
    if (isRecord(ids)) {
      setField(document, 'doi', textOf(ids.doi ?? ids.DOI))
      setField(document, 'pmid', textOf(ids.pmid ?? ids.PubMed))
    }
    return document
  }
  return (batch, line, text) => {
    const value = parseObject(text)
    const page = value && pageIn(value, 2)
    const records = page ?? (value && [value])
    for (const document of records?.map(toDocument) ?? []) {
      if (tidiesAll || page || document.doi || document.text.startsWith('<jats:'))
        tidyDocument(document, batch)
      addRecord(batch, file, line, document)
    }
    if (!records && text.trim()) batch.skipped.push({ file, line, reason: 'It is not a valid JSON object.' })
  }
}

export function textsOf(value: unknown, field?: string): string[] {
  if (isRecord(value) && field === 'abstract_inverted_index') return [uninverted(value)]
  const items = isRecord(value) ? (value['date-parts'] ?? value.keyword ?? value) : value
  return (Array.isArray(items) ? items : [items]).map(textOf).filter(Boolean)
}

function textOf(value: unknown): string {
  if (isRecord(value) && isRecord(value.author))
    return typeof value.author.display_name === 'string' ? value.author.display_name : ''
  const plain = isRecord(value)
    ? value[nameFields.find((field) => value[field]) ?? '']
    : Array.isArray(value)
      ? value[0]
      : value
  return typeof plain === 'string' ? plain : typeof plain === 'number' ? String(plain) : ''
}

/** OpenAlex gives an abstract as the positions of each word. */
function uninverted(index: JsonRecord): string {
  const placed: [number, string][] = []
  for (const [word, positions] of Object.entries(index)) {
    if (!Array.isArray(positions)) continue
    for (const position of positions) placed.push([Number(textOf(position)), word])
  }
  return placed
    .sort((a, b) => a[0] - b[0])
    .map(([, word]) => word)
    .join(' ')
}

import { isRecord, parseLooseJson, type JsonRecord } from '../../io/json'
import { checkColumns, roleOf, unreadNote, type Role } from '../columns'
import type { ColumnChoice, Document } from '../document'
import { emptyDocument, setField } from '../fields'
import { addRecord, type Batch } from '../chunk'
import { tidyDocument } from '../tidy'
import { pageIn, unwrapped, type FieldRoles } from './json-pages'

/** What databases call the name of a keyword or heading that is an object. */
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
  'descriptorName',
  'text',
  'rendered',
  'value',
  'en',
]

/** The record that a JSON text holds, or those of a page of results. Undefined if it is not an object. */
export function parseRecords(text: string, choice?: ColumnChoice): JsonRecord[] | undefined {
  const value = parseObject(text)
  const roles = fieldRoles(choice)
  return value && (pageIn(value, roles) ?? [unwrapped(value, roles)])
}

function parseObject(text: string): JsonRecord | undefined {
  // Throwing is slow, and a file may hold millions of lines that are plainly not JSON.
  if (!text.includes('}')) return undefined
  try {
    const value = parseLooseJson(text)
    return isRecord(value) ? value : undefined
  } catch {
    return undefined
  }
}

/** Each name is looked up once. */
function fieldRoles(choice?: ColumnChoice): FieldRoles {
  const roles = new Map<string, Role | null>()
  return (name) => {
    let role = roles.get(name)
    if (role === undefined) roles.set(name, (role = roleOf(name, choice) ?? null))
    return role ?? undefined
  }
}

export function fieldsOf(records: JsonRecord[]): string[] {
  return [...new Set(records.flatMap((record) => Object.keys(record)))]
}

/** Refuses a file whose first records show no field to read. Gives a line for the report on those that are not read. */
export function checkFields(file: string, first: JsonRecord[], choice?: ColumnChoice): string[] {
  const fields = fieldsOf(first)
  if (fields.length > 0)
    checkColumns(
      file,
      fields,
      fields.map((field) => roleOf(field, choice)),
      choice,
    )
  // Numbers, codes and addresses are of no use.
  const holdsWords = (field: string): boolean =>
    first.some((record) => textsOf(record[field]).some((text) => /\p{L} \p{L}/u.test(text)))
  return unreadNote(
    'fields',
    fields.filter((field) => !roleOf(field, choice) && holdsWords(field)),
  )
}

/** Gives a function that adds the records of a JSON text to a batch. Those in a page, or with a DOI or markup, are a database's. */
export function jsonReader(
  file: string,
  choice?: ColumnChoice,
  tidiesAll = false,
): (batch: Batch, line: number, text: string) => void {
  const roles = fieldRoles(choice)
  const toDocument = (record: JsonRecord): Document => {
    const document = emptyDocument()
    for (const name in record) {
      const role = roles(name)
      if (!role) continue
      const value = record[name]
      if (typeof value === 'string') setField(document, role, value)
      else if (role === 'tags' && Array.isArray(value))
        document.tags = document.tags.concat(textsOf(value.filter((tag) => typeof tag !== 'number')))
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
    const page = value && pageIn(value, roles)
    const records = page ?? (value && [unwrapped(value, roles)])
    for (const document of records?.map(toDocument) ?? []) {
      if (tidiesAll || page || document.doi || /^<(?:jats:|p[ >]|div[ >]|h\d>)/.test(document.text))
        tidyDocument(document, batch)
      addRecord(batch, file, line, document)
    }
    if (!records && text.trim()) batch.skipped.push({ file, line, reason: 'It is not a valid JSON object.' })
  }
}

export function textsOf(value: unknown, field?: string): string[] {
  if (isRecord(value) && field === 'abstract_inverted_index') return [uninverted(value)]
  const items = isRecord(value)
    ? (value['date-parts'] ?? value.keyword ?? value.meshHeading ?? value.value ?? value)
    : value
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

import { InputError } from '../../input-error'
import { joinList } from '../../io/cells'
import { isRecord } from '../../io/json'
import { Outline } from '../import/outline'
import { columnsOf, has } from './columns'
import { findIds } from './columns-by-content'
import { describeRow, describeSheet } from './describe-row'
import { addLinkRows } from './link-table'
import { shapeOf, SheetRow, type Sheet } from './sheets'
import { Tree, type Place } from './tree'

type Fields = Record<string, unknown>

const isPlain = (value: unknown): boolean => value === null || typeof value !== 'object'
const childrenField =
  /^(children|narrower|sub[_ -]?(categories|topics|classes|terms|concepts|groups)|items|nodes|categories|terms)$/i

/**
 * Reads objects with a name and children, records with an ID and a parent, or objects whose keys are the labels.
 * Undefined for any other JSON.
 */
export function readJsonTree(content: unknown, file: string): Outline | undefined {
  // One field that wraps it all, as in {"categories": [...]}, is no concept.
  const [only, other] = isRecord(content) ? Object.values(content).filter((value) => !isPlain(value)) : []
  const isWrapped =
    !other &&
    Array.isArray(only) &&
    only.every(isRecord) &&
    !has(columnsOf(Object.keys(content as Fields).filter((name) => name !== 'title')), 'label')
  const tops = isWrapped ? (only as unknown[]) : Array.isArray(content) ? content : [content]
  const outline = new Outline()
  return (readRecords(tops, file, outline) || readKeys(tops, outline)) && outline.entries.size > 0
    ? outline
    : undefined
}

/** Stands for a field that holds objects. */
const unreadable = '\0'

function cellOf(value: unknown): string {
  if (isPlain(value)) return String(value ?? '').trim()
  return Array.isArray(value) && value.every(isPlain) ? joinList(value.map(String)) : unreadable
}

/** Under any other name, children are told by having labels. */
function holdsChildren(name: string, value: unknown): value is unknown[] {
  if (!Array.isArray(value)) return false
  if (childrenField.test(name)) return true
  return (
    isRecord(value[0]) &&
    !/parent|broader|ancest|relat|syn|alt|alias|label|name|transl|example|source|ref/i.test(name) &&
    has(columnsOf(Object.keys(value[0])), 'label')
  )
}

function childrenOf(record: Fields): unknown[] {
  return Object.entries(record).flatMap(([name, value]) => (holdsChildren(name, value) ? value : []))
}

/** As in {"en": "Fruit", "de": "Obst"}. */
function isByLanguage(value: unknown): value is Fields {
  return isRecord(value) && Object.keys(value).every((key) => /^(?!id$)[a-z]{2}(-[A-Za-z]{2,4})?$/.test(key))
}

/** The records are rows of a table, whose fields go by the same names as columns do. */
function readRecords(tops: unknown[], file: string, outline: Outline): boolean {
  const nodes: { node: unknown; parent?: number }[] = tops.map((node) => ({ node }))
  for (let at = 0; at < nodes.length; at++) {
    const { node } = nodes[at]
    if (isRecord(node)) for (const child of childrenOf(node)) nodes.push({ node: child, parent: at })
  }
  const fieldsOf = (node: unknown): [string, string][] =>
    Object.entries(isRecord(node) ? node : {}).flatMap(([name, value]): [string, string][] => {
      if (holdsChildren(name, value)) return []
      if (isByLanguage(value))
        return Object.entries(value).map(([language, text]) => [`${name}@${language}`, cellOf(text)])
      return [[name === 'text' ? 'name' : name, cellOf(value)]]
    })
  const records = nodes.map(({ node }) => new Map(fieldsOf(node)))
  const header = [...new Set(records.flatMap((record) => [...record.keys()]))]
  const columns = columnsOf(header).map((column, at) =>
    records.some((record) => record.get(header[at]) === unreadable) ? { role: 'ignored' as const } : column,
  )
  const isNested = nodes.length > tops.length
  if (!has(columns, 'label') || (!isNested && tops.length < 2 && shapeOf(columns) !== 'links')) return false

  const sheet: Sheet = { file, header, keys: [], columns, rows: [], above: [], isWorkbook: true }
  sheet.rows = records.map(
    (record, at) =>
      new SheetRow(sheet, { line: at + 1, cells: header.map((name) => record.get(name) ?? '') }),
  )
  if (!isNested) findIds(sheet)
  describeSheet(outline, sheet, isNested ? ['level', 'path', 'narrower', 'related'] : ['level', 'path'])
  if (!isNested) {
    addLinkRows(outline, sheet.rows)
    return true
  }
  const tree = new Tree()
  const places: (Place | undefined)[] = []
  nodes.forEach(({ node, parent }, at) => {
    const row = sheet.rows[at]
    const label = typeof node === 'string' ? node : row.cell('label')
    const above = parent === undefined ? undefined : places[parent]
    if (!label && parent !== undefined)
      throw new InputError(`${file}: a child of “${above?.label ?? 'the root'}” has no name.`)
    places[at] = label ? tree.place(above, label, row.cell('id')) : undefined
    places[at]?.describers.push((key) => describeRow(outline, key, row))
  })
  tree.addTo(outline)
  return true
}

/** As in {"Fruit": {"Citrus": ["Lemon"]}}. A field with a plain value shows that the keys are no labels. */
function readKeys(tops: unknown[], outline: Outline): boolean {
  const tree = new Tree()
  const waiting: [unknown, Place | undefined][] = [[tops, undefined]]
  for (const [value, parent] of waiting) {
    if (Array.isArray(value)) {
      for (const item of value) {
        if (typeof item === 'string' && item.trim()) tree.place(parent, item)
        else waiting.push([item, parent])
      }
    } else if (isRecord(value)) {
      const isNode = parent && 'children' in value
      for (const [label, below] of Object.entries(value)) {
        if (isNode && label !== 'children') outline.notes.skip(`field “${label}”`)
        else waiting.push([below, isNode ? parent : tree.place(parent, label)])
      }
    } else if (value !== null) return false
  }
  tree.addTo(outline)
  return true
}

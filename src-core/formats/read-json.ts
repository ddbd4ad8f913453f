import { isRecord } from '../io/json'
import { emptyTaxonomy } from '../taxonomy/defaults'
import type { InlineTaxonomy } from '../taxonomy/estimates'
import { checked, fileFault } from './import/fault'
import { formatVersion, taxonomyFileSchema } from './json-schema'
import type { Notes } from './notes'

export function readJson(content: Record<string, unknown>, file: string, notes: Notes): InlineTaxonomy {
  if (typeof content.formatVersion === 'number' && content.formatVersion > formatVersion) {
    throw fileFault(
      file,
      `this is format version ${content.formatVersion}, from a newer Espalier. This one reads version ${formatVersion}. Update Espalier to open it.`,
    )
  }
  const { shape } = taxonomyFileSchema
  const tidied = tidy(content, shape, notes)
  for (const table of ['concepts', 'links', 'retired'] as const) {
    const rows = tidied[table]
    const fields = shape[table].unwrap().element.shape
    if (Array.isArray(rows))
      tidied[table] = rows.map((row) => (isRecord(row) ? tidy(row, fields, notes) : row))
  }
  const {
    metadata,
    concepts = [],
    links = [],
    retired = [],
    advice,
  } = checked(taxonomyFileSchema, tidied, file)
  for (const field of ['id', 'iri'] as const) {
    const labels = new Map<string, string>()
    for (const { [field]: value, label } of [...concepts, ...retired]) {
      if (value === undefined) continue
      if (labels.has(value)) {
        throw fileFault(file, `“${labels.get(value)}” and “${label}” have the same ${field}, ${value}.`)
      }
      labels.set(value, label)
    }
  }
  return {
    ...emptyTaxonomy(metadata),
    concepts: concepts.map((concept) => ({ synonyms: [], ...concept, published: true })),
    links,
    retired,
    ...(advice && { advice }),
  }
}

/** Scripts write null for what is absent, and add fields of their own. Format 1 had a mark, `edited`, that means nothing now. */
function tidy(row: Record<string, unknown>, fields: object, notes: Notes): Record<string, unknown> {
  const kept: Record<string, unknown> = {}
  for (const name in row) {
    if (
      row[name] === null ||
      name === '$schema' ||
      name === 'edited' ||
      (name === 'published' && !(name in fields))
    )
      continue
    if (Object.hasOwn(fields, name)) kept[name] = row[name]
    else notes.skip(`field “${name}”`)
  }
  return kept
}

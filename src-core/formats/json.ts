import type * as z from 'zod'
import { InputError } from '../input-error'
import { emptyTaxonomy } from '../taxonomy/defaults'
import type { Taxonomy } from '../taxonomy/model'
import { formatVersion, taxonomyFileSchema } from './json-schema'

export function readJson(content: { formatVersion?: unknown }): Taxonomy {
  if (typeof content.formatVersion === 'number' && content.formatVersion > formatVersion) {
    throw new InputError(
      `it is in version ${content.formatVersion} of the format, from a newer Espalier. This one reads version ${formatVersion}. Update Espalier to open it.`,
    )
  }
  const { metadata, concepts = [], links = [], retired = [] } = checked(taxonomyFileSchema, content)
  for (const field of ['id', 'iri'] as const) {
    const labels = new Map<string, string>()
    for (const { [field]: value, label } of [...concepts, ...retired]) {
      if (value === undefined) continue
      if (labels.has(value)) {
        throw new InputError(`“${labels.get(value)}” and “${label}” have the same ${field}, ${value}.`)
      }
      labels.set(value, label)
    }
  }
  return {
    ...emptyTaxonomy(metadata),
    concepts: concepts.map((concept) => ({ synonyms: [], ...concept, published: true })),
    links,
    retired,
  }
}

/** Refuses with the place of the first fault: "links[3].status". */
export function checked<Value>(schema: z.ZodType<Value>, content: unknown): Value {
  const result = schema.safeParse(content)
  if (result.success) return result.data
  const [{ path, message }] = result.error.issues
  const place = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('')
  throw new InputError(`${place.slice(1)} is wrong. ${message}.`)
}

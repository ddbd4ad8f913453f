import { InputError } from '../input-error'
import type { ByteSource } from '../io/file'
import type { Taxonomy } from '../taxonomy/model'
import { exportFormats, type ExportFormat } from './catalogue'
import { readTaxonomy } from './read'
import { digestOf, type Source } from './source'

export interface Replacement {
  taxonomy: Taxonomy
  format: ExportFormat
  acceptedOnly?: boolean
  source?: Source
  /** Of the source as it was opened, and of each copy that was written back. */
  digests?: string[]
}

/** Refuses to replace the file that a project was opened from with less than that file holds. */
export async function checkReplaceable(
  existing: ByteSource,
  { taxonomy, format, acceptedOnly, source, digests = [] }: Replacement,
): Promise<void> {
  const { name } = existing
  const refusal = (reason: string): InputError =>
    new InputError(`${name} was left as it is: ${reason} Choose another name.`)
  if (!source) {
    // Format 1 did not record a project's source, so it is known by the imported concepts in it.
    const iris = new Set(taxonomy.concepts.flatMap(({ iri }) => iri ?? []))
    const found = iris.size > 0 ? await readTaxonomy(existing).catch(() => undefined) : undefined
    if (found?.notes.length && found.taxonomy.concepts.some(({ iri = '' }) => iris.has(iri)))
      throw refusal('it holds statements about these concepts that the project does not have.')
    return
  }
  const isKnown = digests.includes(await digestOf(existing).catch(() => ''))
  if (!isKnown && name !== source.name) return
  if (!isKnown)
    throw refusal('it is no longer the file that this project was opened from, so its changes would be lost.')
  const isWhole = format === source.format && (source.content || (format === 'json' && !acceptedOnly))
  if (!isWhole)
    throw refusal(
      `this project was opened from it, and this export as ${exportFormats[format].name} could hold less.`,
    )
}

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { exportFormats, type ExportFormat } from '@core/formats/catalogue'
import { readTaxonomy, type ReadOptions } from '@core/formats/read'
import { writeTaxonomy, type WriteOptions } from '@core/formats/write'
import type { Taxonomy } from '@core/taxonomy/model'
import { sourceOf } from '../../support/sources'

export function read(name: string, content: string | Uint8Array, options?: ReadOptions) {
  return readTaxonomy(sourceOf(name, content), options)
}

export function fixture(name: string) {
  return readFileSync(join(__dirname, 'fixtures', name), 'utf8')
}

export async function awkward() {
  return (await read('format-1.json', fixture('format-1.json'))).taxonomy
}

export async function readBack(taxonomy: Taxonomy, format: ExportFormat, options?: WriteOptions) {
  return read(
    `back.${exportFormats[format].extensions[0]}`,
    (await writeTaxonomy(taxonomy, format, options)).content,
  )
}

/** "child < parent" for a kind, and "child ⊂ parent" for a part. */
export function linksOf({ concepts, links }: Taxonomy) {
  const labels = new Map(concepts.map(({ id, label }) => [id, label]))
  return links
    .map(
      ({ child, parent, relation }) =>
        `${labels.get(child)} ${relation === 'part' ? '⊂' : '<'} ${labels.get(parent)}`,
    )
    .sort()
}

export function labelsOf({ concepts }: Taxonomy) {
  return concepts.map(({ label }) => label).sort()
}

export function concept({ concepts }: Taxonomy, label: string) {
  return concepts.find((candidate) => candidate.label === label)!
}

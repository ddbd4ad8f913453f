import * as z from 'zod'
import { adviceSchema } from '../taxonomy/advice'
import { linkSchema, metadataSchema } from '../taxonomy/model'
import { conceptRowSchema, formatVersion, retiredRowSchema } from './json-schema'
import { compareText } from '../order'
import type { InlineTaxonomy } from '../taxonomy/estimates'

/** One row a line, so that a diff shows whole concepts and links. Numbers keep all their digits. */
export function writeJson({ metadata, concepts, links, retired, advice }: InlineTaxonomy): Uint8Array {
  // No edit reorders the fields of candidates, and they are most of a draft.
  const conceptRow = conceptRowSchema.extend({ candidates: z.unknown().optional() })
  // A row at a time, since one string of a large draft with its quotes is slow to build.
  const chunks: Uint8Array[] = []
  const write = (text: string): unknown => chunks.push(Buffer.from(text))
  // Parsing puts the fields in the schema's order, whatever order edits left them in.
  const writeRows = <Row>(name: string, rows: Row[], parse: (row: Row) => object): void => {
    write(`,\n  "${name}": [`)
    rows.forEach((row, at) => write(`${at > 0 ? ',' : ''}\n    ${JSON.stringify(parse(row))}`))
    write(rows.length > 0 ? '\n  ]' : ']')
  }
  write(`{\n  "format": "espalier",\n  "formatVersion": ${formatVersion},\n`)
  write(`  "metadata": ${JSON.stringify(metadataSchema.parse(metadata))}`)
  writeRows('concepts', concepts, ({ translations, ...concept }) =>
    conceptRow.parse({
      ...concept,
      translations:
        translations &&
        Object.fromEntries(Object.entries(translations).sort(([a], [b]) => compareText(a, b))),
    }),
  )
  writeRows('links', links, (link) => linkSchema.parse(link))
  writeRows('retired', retired, (concept) => retiredRowSchema.parse(concept))
  if (advice?.length) writeRows('advice', advice, (answer) => adviceSchema.parse(answer))
  write('\n}\n')
  return Buffer.concat(chunks)
}

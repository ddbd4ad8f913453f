import {
  conceptSchema,
  linkSchema,
  metadataSchema,
  retiredConceptSchema,
  type Taxonomy,
} from '../taxonomy/model'
import { formatVersion } from './json-schema'
import { compareText } from '../order'

/** One row a line, so that a diff shows whole concepts and links. Numbers keep all their digits. */
export function writeJson({ metadata, concepts, links, retired }: Taxonomy): string {
  // Exporting is what publishes a concept, so writing that down would make the second export differ.
  const conceptRow = conceptSchema.omit({ published: true })
  const rows = (name: string, values: object[]): string =>
    `  "${name}": [${values.map((value) => `\n    ${JSON.stringify(value)}`).join(',')}${values.length > 0 ? '\n  ' : ''}]`
  // Parsing puts the fields in the schema's order, whatever order edits left them in.
  const sections = [
    '  "format": "espalier"',
    `  "formatVersion": ${formatVersion}`,
    `  "metadata": ${JSON.stringify(metadataSchema.parse(metadata))}`,
    rows(
      'concepts',
      concepts.map(({ translations, ...concept }) =>
        conceptRow.parse({
          ...concept,
          translations:
            translations &&
            Object.fromEntries(Object.entries(translations).sort(([a], [b]) => compareText(a, b))),
        }),
      ),
    ),
    rows(
      'links',
      links.map((link) => linkSchema.parse(link)),
    ),
    rows(
      'retired',
      retired.map((concept) => retiredConceptSchema.parse(concept)),
    ),
  ]
  return `{\n${sections.join(',\n')}\n}\n`
}

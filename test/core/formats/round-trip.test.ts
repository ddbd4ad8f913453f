import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { exportFormatNames, type ExportFormat } from '@core/formats/catalogue'
import { conceptIri } from '@core/formats/iri'
import { writeTaxonomy } from '@core/formats/write'
import { emptyTaxonomy } from '@core/taxonomy/defaults'
import { withEstimatesApart, withEstimatesInline } from '@core/taxonomy/estimates'
import type { Taxonomy } from '@core/taxonomy/model'
import { awkward, readBack } from './reading'

const pieces = [
  ...[
    'a',
    'A',
    ' ',
    '\n',
    '\t',
    ',',
    ';',
    '|',
    '\\',
    '"',
    '"""',
    "'",
    '=',
    '+',
    '-',
    '@',
    '#',
    '<b>',
    '&amp;',
    '&',
  ],
  ...[
    ']]>',
    '%',
    '_x000A_',
    '007',
    '1e3',
    'TRUE',
    'constructor',
    'β',
    'ö',
    'o\u0308',
    '中',
    '🌳',
    'child',
    'parent',
  ],
]
const text = fc
  .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 })
  .map((parts) => parts.join('').trim() || 'blank')
const optional = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 })
const texts = fc
  .record({
    names: fc.uniqueArray(text, { minLength: 1, maxLength: 3 }),
    definition: optional(text),
    note: optional(text),
  })
  .map(({ names: [label, ...synonyms], ...rest }) => ({ label, synonyms, ...rest }))
const score = optional(fc.double({ min: 0, max: 1, noNaN: true }))
const marks = fc.record({
  status: fc.constantFrom('proposed', 'accepted', 'rejected'),
  relation: fc.constantFrom(undefined, 'part', 'topic'),
  decided: fc.constantFrom(undefined, 'bulk', 'import'),
  confidence: score,
  entropy: score,
  similarity: score,
})
const row = fc.record({
  texts,
  german: optional(texts),
  id: fc.constantFrom('c', 'two words/', '=é#'),
  iri: optional(
    fc.constantFrom("http://example.com/Crohn's:", 'urn:x:ö', 'http://example.com/a?b=c&d=%20', 'doi:10.1/'),
  ),
  parents: fc.uniqueArray(fc.nat(), { maxLength: 2 }),
  marks: fc.tuple(marks, marks),
  related: optional(fc.nat()),
  top: fc.boolean(),
  described: fc.record({
    language: fc.constantFrom(undefined, undefined, 'und', 'fr'),
    notation: optional(text),
    mappings: optional(fc.constant([{ relation: 'close' as const, iri: 'https://example.com/other#a' }])),
    order: optional(fc.nat(9)),
    status: optional(fc.constant('proposed' as const)),
    heading: optional(fc.constant(true)),
  }),
  scope: fc.constantFrom(undefined, 'broad', 'hidden'),
})

const taxonomies = fc
  .record({
    rows: fc.array(row, { minLength: 1, maxLength: 7 }),
    title: text,
    licence: optional(fc.constantFrom('https://example.org/licence', 'All rights <reserved>')),
    language: fc.constantFrom('en', 'pt-BR', 'zh-Hant'),
    baseIri: fc.constantFrom(
      'https://example.org/t/',
      'http://example.org/t.owl#',
      'urn:t:',
      'https://example.org/t',
    ),
  })
  .map(({ rows, ...metadata }): Taxonomy => {
    const ids = rows.map(({ id }, index) => id + index)
    const links = rows.flatMap(({ parents, marks }, index) =>
      [...new Set(index ? parents.map((parent) => parent % index) : [])].map((parent, nth) => ({
        child: ids[index],
        parent: ids[parent],
        ...marks[nth],
      })),
    )
    const pairs = rows.flatMap(({ related }, index) =>
      index && related !== undefined ? [[index, related % index]] : [],
    )
    const concepts = rows.map(({ texts, german, iri, top, described, scope }, index) => ({
      id: ids[index],
      ...texts,
      ...described,
      // With labels in two other languages, either may lead.
      language: german ? undefined : described.language,
      synonymScopes:
        scope && texts.synonyms[0] ? Object.fromEntries([[texts.synonyms[0], scope]]) : undefined,
      translations: german && { de: german },
      iri: iri && iri + index,
      top: top && !links.some(({ child }) => child === ids[index]),
      related: pairs.filter((pair) => pair.includes(index)).map(([a, b]) => ids[a + b - index]),
    }))
    return withEstimatesApart({ metadata, concepts, links, retired: [] })
  })

/** All that a format must keep, by IRI. */
function essence(taxonomy: Taxonomy, format: ExportFormat) {
  const { metadata, concepts, links } = withEstimatesInline(taxonomy)
  const iris = new Map(concepts.map((concept) => [concept.id, conceptIri(concept, metadata.baseIri)]))
  const isTable = ['csv', 'tsv', 'xlsx'].includes(format)
  return {
    metadata: isTable ? undefined : metadata,
    concepts: Object.fromEntries(
      concepts.map(({ id, label, synonyms, definition, note, translations, top, related = [], ...rest }) => [
        iris.get(id),
        {
          ...{ label, synonyms: synonyms.toSorted(), definition, note, top: Boolean(top) },
          // A table has a language for each concept, and none for the whole.
          language: rest.language ?? (isTable ? metadata.language : undefined),
          ...{ notation: rest.notation, mappings: rest.mappings, order: rest.order },
          ...{ status: rest.status, heading: rest.heading },
          ...(!isTable && { scopes: Object.entries(rest.synonymScopes ?? {}) }),
          german: translations && { synonyms: [], ...translations.de },
          related: related.map((other) => iris.get(other)).sort(),
        },
      ]),
    ),
    links: Object.fromEntries(
      links
        .filter(({ status }) => format === 'json' || isTable || status !== 'rejected')
        .map(({ child, parent, ...marks }) => [
          `${iris.get(child)} ${iris.get(parent)}`,
          isTable && marks.status === 'rejected' ? {} : marks,
        ]),
    ),
  }
}

// OBO, levels and outlines hold less, and are tested by themselves. A web page is not read.
describe.each(exportFormatNames.filter((format) => !/^(obo|html|outline|levels.*)$/.test(format)))(
  '%s',
  (format) => {
    const numRuns = format === 'xlsx' ? 20 : 40

    test('reads back with the same concepts and links, and nothing to report', async () => {
      await fc.assert(
        fc.asyncProperty(taxonomies, async (taxonomy) => {
          const back = await readBack(taxonomy, format)
          expect(essence(back.taxonomy, format)).toEqual(essence(taxonomy, format))
          expect(back.taxonomy.links).toHaveLength(Object.keys(essence(taxonomy, format).links).length)
          expect(back.notes.filter((note) => !note.includes('named in another language'))).toEqual([])
        }),
        { seed: 5, numRuns },
      )
    })

    test('gives the same bytes whatever the order of rows and fields, and after an export', async () => {
      const taxonomy = await awkward()
      const reversed = <Row extends object>(rows: Row[]) =>
        rows.map((row) => Object.fromEntries(Object.entries(row).reverse()) as Row).reverse()
      const shuffled = {
        ...taxonomy,
        concepts: reversed(taxonomy.concepts).map((concept) => ({ ...concept, published: false })),
        links: reversed(taxonomy.links),
        retired: reversed(taxonomy.retired),
      }
      expect((await writeTaxonomy(shuffled, format)).content).toEqual(
        (await writeTaxonomy(taxonomy, format)).content,
      )
    })
  },
)

test('a chain 10,000 deep and a concept with 40,000 children read back', async () => {
  const concepts = Array.from({ length: 50_001 }, (_, index) => ({
    id: `c${index}`,
    label: `n${index}`,
    synonyms: [],
  }))
  const links = concepts.slice(1).map(({ id }, index) => ({
    child: id,
    parent: `c${Math.min(index, 10_000)}`,
    status: 'accepted' as const,
  }))
  const back = await readBack({ ...emptyTaxonomy(), concepts, links }, 'skos')
  expect([back.taxonomy.concepts.length, back.taxonomy.links.length]).toEqual([50_001, 50_000])
})

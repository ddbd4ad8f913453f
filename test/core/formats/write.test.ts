import { unzipSync } from 'fflate'
import { expect, test, vi } from 'vitest'
import { exportFormatFor, exportFormatNames, type ExportFormat } from '@core/formats/catalogue'
import { writeTaxonomy } from '@core/formats/write'
import type { Taxonomy } from '@core/taxonomy/model'
import { awkward, concept, linksOf, readBack } from './reading'

const written = async (taxonomy: Taxonomy, format: ExportFormat) =>
  String((await writeTaxonomy(taxonomy, format)).content)
const textFormats = exportFormatNames.filter((format) => format !== 'xlsx')

test.each([
  ['a.OWL', undefined, 'owl'],
  ['a.ttl', undefined, 'owl-turtle'],
  ['a.ttl', 'skos', 'skos'],
  ['a.rdf', 'skos', 'skos-xml'],
  ['a.json', undefined, 'json'],
  ['a.json', 'obographs', 'obographs'],
  ['output', 'owl', 'owl'],
])('%s as %s is %s', (name, family, format) => {
  expect(exportFormatFor(name, family)).toBe(format)
})

test('a name that asks for no format, or for another, is refused', () => {
  expect(() => exportFormatFor('a.docx')).toThrow(/a\.docx.*\.owl/)
  expect(() => exportFormatFor('a.csv', 'skos')).toThrow(/a\.csv as skos.*\.ttl/)
})

test.each(exportFormatNames.filter((format) => format !== 'html'))(
  '%s can hold the accepted links alone',
  async (format) => {
    const { unreviewed } = await writeTaxonomy(await awkward(), format, { acceptedOnly: true })
    const { taxonomy } = await readBack(await awkward(), format, { acceptedOnly: true })
    expect(unreviewed).toBe(3)
    expect(taxonomy.links.map(({ status }) => status)).toEqual(Array(4).fill('accepted'))
    expect(taxonomy.concepts).toHaveLength(9)
  },
)

test.each(textFormats.filter((format) => !/^(json|html|csv|tsv)$/.test(format)))(
  '%s has no trace of a rejected link',
  async (format) => {
    const taxonomy = await awkward()
    const links = taxonomy.links.filter(({ status }) => status !== 'rejected')
    expect(await written(taxonomy, format)).toBe(await written({ ...taxonomy, links }, format))
  },
)

test.each(['owl', 'skos', 'obographs'] as const)(
  '%s deprecates what others knew, with its last replacement',
  async (format) => {
    const { retired } = (await readBack(await awkward(), format)).taxonomy
    expect(retired.map(({ label, replacedBy }) => [label, replacedBy]).sort()).toEqual([
      ['Deleted', undefined],
      ['Merged twice', 'c2'],
    ])
  },
)

test.each(['owl', 'skos', 'obographs', 'json'] as const)(
  '%s keeps a deprecated concept that has a place',
  async (format) => {
    const taxonomy = await awkward()
    const deprecated = { replacedBy: 'https://example.org/awkward#c1' }
    concept(taxonomy, 'blood').deprecated = deprecated
    const back = (await readBack(taxonomy, format)).taxonomy
    expect(concept(back, 'blood').deprecated).toEqual(deprecated)
    expect(linksOf(back)).toContain('β-lactam < blood')
  },
)

test.each(textFormats.filter((format) => !/jsonld|html|levels/.test(format)))(
  'in %s, one move changes a few lines',
  async (format) => {
    const taxonomy = await awkward()
    const before = (await written(taxonomy, format)).split('\n')
    taxonomy.links.find(({ child }) => child === 'c8')!.parent = 'c6'
    const added = (await written(taxonomy, format)).split('\n').filter((line) => !before.includes(line))
    expect(added.length).toBeGreaterThan(0)
    expect(added.length).toBeLessThanOrEqual(6)
  },
)

test('OWL writes a part as a restriction, and scores as doubles', async () => {
  const owl = await written(await awkward(), 'owl')
  expect(owl).toMatch(
    /BFO_0000050"\/>\s+<owl:someValuesFrom rdf:resource="https:\/\/example.org\/awkward#c1"/,
  )
  expect(owl).toContain('XMLSchema#double">0.38</espalier:confidence>')
  expect(owl).toContain('<owl:versionIRI rdf:resource="https://example.org/awkward/versions/')
})

test('SKOS has what Skosmos needs', async () => {
  const skos = await written(await awkward(), 'skos-xml')
  const count = (pattern: string) => skos.split(pattern).length - 1
  expect(skos).toMatch(/<skos:ConceptScheme [^>]+>\s+<skos:prefLabel xml:lang="en-GB">Awkward/)
  expect([count('<skos:Concept '), count('<skos:inScheme ')]).toEqual([11, 11])
  expect([count('<skos:broader '), count('<skos:narrower ')]).toEqual([7, 7])
  expect([count('<skos:hasTopConcept '), count('<skos:topConceptOf ')]).toEqual([3, 3])
  expect(skos).not.toMatch(/<skos:(prefLabel|altLabel|definition|note)>/)
})

test('OBO Graphs names the child sub', async () => {
  const [{ edges }] = JSON.parse(await written(await awkward(), 'obographs')).graphs
  expect(edges[0]).toMatchObject({
    sub: 'https://example.org/awkward#c2',
    pred: 'is_a',
    obj: 'https://example.org/awkward#c1',
  })
})

test('no cell of a spreadsheet is a formula', async () => {
  const csv = await written(await awkward(), 'csv')
  expect(csv).toContain("\n'=SUM(A1:A2),")
  expect(csv).toContain(",'+1|@home,")
  const parts = unzipSync((await writeTaxonomy(await awkward(), 'xlsx')).content as Uint8Array)
  expect(new TextDecoder().decode(parts['xl/worksheets/sheet1.xml'])).not.toContain('<f>')
  expect(new TextDecoder().decode(parts['xl/sharedStrings.xml'])).toContain('>=SUM(A1:A2)<')
})

test('a workbook does not depend on the clock', async () => {
  const first = await written(await awkward(), 'xlsx')
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 1e9 })
  const later = await written(await awkward(), 'xlsx').finally(vi.useRealTimers)
  expect(later).toEqual(first)
})

test.each(['owl', 'xlsx'] as const)('%s reports a character that XML cannot hold', async (format) => {
  const taxonomy = await awkward()
  concept(taxonomy, 'C++').label = 'C\u0007bell'
  expect((await writeTaxonomy(taxonomy, format)).notes.join()).toMatch(/control character.*C bell/)
  expect(concept((await readBack(taxonomy, format)).taxonomy, 'C bell')).toBeDefined()
})

test.each([
  [{ baseIri: 'my taxonomy' }, /base IRI/],
  [{ language: 'English, mostly' }, /language must be a tag/],
  [{ language: 'DE' }, /one of their translations/],
  [{ title: ' ' }, /title/],
])('%j is refused', async (fault, message) => {
  const taxonomy = await awkward()
  await expect(written({ ...taxonomy, metadata: { ...taxonomy.metadata, ...fault } }, 'owl')).rejects.toThrow(
    message,
  )
})

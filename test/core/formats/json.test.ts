import { expect, test } from 'vitest'
import * as z from 'zod'
import { taxonomyFileSchema } from '@core/formats/json-schema'
import { writeTaxonomy } from '@core/formats/write'
import { defaultMetadata } from '@core/taxonomy/defaults'
import { awkward, fixture, linksOf, read } from './reading'

const file = (fields: object) => JSON.stringify({ format: 'espalier', formatVersion: 1, ...fields })
const concepts = [
  { id: 'a', label: 'Cell' },
  { id: 'b', label: 'cell' },
]

test('the published schema is current (vitest -u writes it anew)', async () => {
  const schema = z.toJSONSchema(taxonomyFileSchema, { io: 'input' })
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    '../../../resources/espalier.schema.json',
  )
})

test('the stored example of format 1 is read whole', async () => {
  expect(String((await writeTaxonomy(await awkward(), 'json')).content)).toBe(
    fixture('format-1.json')
      .replace('"formatVersion": 1', '"formatVersion": 2')
      .replaceAll(',"edited":true', ''),
  )
})

test('an adviser’s answers are written and read again', async () => {
  const advice = [
    { id: 'a1', order: 1, adviser: 'chat', text: 'Blood', entries: [], notConcepts: ['c1'], synonyms: [] },
  ]
  const { content } = await writeTaxonomy({ ...(await awkward()), advice }, 'json')
  expect((await read('t.json', content)).taxonomy.advice).toEqual(advice)
})

test('all but the required fields have a default', async () => {
  const links = [{ child: 'b', parent: 'a', status: 'proposed', confidence: null, colour: 'red' }]
  const { taxonomy, notes } = await read('t.json', file({ concepts, links }))
  expect(taxonomy.metadata).toEqual(defaultMetadata)
  expect(taxonomy.concepts[0]).toEqual({ id: 'a', label: 'Cell', synonyms: [], published: true })
  expect(linksOf(taxonomy)).toEqual(['cell < Cell'])
  expect(notes).toEqual(['Not kept, 1 statement: field “colour” (1).'])
})

test('what refers to a missing concept is left out and reported', async () => {
  const { taxonomy, notes } = await read(
    't.json',
    file({
      concepts: [
        { ...concepts[0], related: ['b', 'x'], candidates: [{ parent: 'x', probability: 1 }] },
        concepts[1],
      ],
      links: [{ child: 'a', parent: 'x', status: 'accepted' }],
    }),
  )
  expect(taxonomy.links).toEqual([])
  expect(taxonomy.concepts).toMatchObject([{ related: ['b'] }, { related: ['a'] }])
  expect(taxonomy.estimates).toEqual([{ id: 'a', candidates: [] }])
  expect(notes).toEqual([expect.stringContaining('Cell → x'), expect.stringContaining('Cell and x')])
})

test.each([
  [file({ formatVersion: 3, concepts: 'of another shape' }), /t\.json.*version 3, from a newer Espalier/],
  [file({ concepts, links: [{ child: 'b', parent: 'a', status: 'maybe' }] }), /t\.json: links\[0\]\.status/],
  [file({ concepts: [{ id: 'a' }] }), /concepts\[0\]\.label/],
  [file({ concepts: [concepts[0], { id: 'a', label: 'Other' }] }), /“Cell” and “Other” have the same id/],
  [file({ concepts }).slice(0, -9), /t\.json.*damaged or cut short/],
  [
    '{"@context": "https://context.invalid/", "@id": "urn:a"}',
    /lies at https:\/\/context.invalid\/, and Espalier never fetches/,
  ],
  ['[{"title": "A paper"}]', /neither Espalier JSON, OBO Graphs/],
])('%s is refused', async (content, message) => {
  await expect(read('t.json', content)).rejects.toThrow(message)
})

import fc from 'fast-check'
import { JsonLdParser } from 'jsonld-streaming-parser'
import { expect, test } from 'vitest'
import { plainNodeReader } from '@core/formats/rdf/plain-json-ld'
import { termFactory, tripleMaker } from '@core/formats/rdf/terms'

const skos = 'http://www.w3.org/2004/02/skos/core#'
const of = fc.constantFrom
const contexts = fc.record(
  {
    skos: of(skos),
    ex: of('http://e.org/', 'urn:e:terms#', 'http://e.org/x_'),
    id: of('@id'),
    '@vocab': of(skos),
    '@language': of('en-GB'),
    broader: of<unknown[]>(
      'skos:broader',
      { '@id': 'skos:broader', '@type': '@id' },
      { '@reverse': 'skos:narrower' },
    ),
    label: of<unknown[]>(
      { '@id': 'skos:prefLabel', '@container': '@language' },
      { '@container': '@set' },
      null,
    ),
  },
  { requiredKeys: ['skos'] },
)
const name = of('ex:a', 'ex:a', 'http://e.org/b', 'http://e.org/c', '_:d', 'e', 'a b')
const { node } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    name,
    of<unknown[]>(
      { en: 'A', de: ['B'] },
      { '@value': 'C', '@language': 'fr' },
      { '@value': 'D' },
      { '@value': '1', '@type': 'ex:t' },
      2,
    ),
    fc.array(name, { maxLength: 2 }),
    tie('node'),
  ),
  node: fc
    .tuple(
      of('@id', '@id', 'id', 'skos:note'),
      name,
      of('skos:Concept', 'Concept'),
      of('broader', 'label', 'skos:altLabel'),
      tie('value'),
    )
    .map(([key, id, type, property, value]) => ({ [key]: id, '@type': type, [property]: value })),
}))

const lines = (quads) =>
  quads
    .map(tripleMaker())
    .map((triple) => JSON.stringify(triple).replace(/_:!\d+/g, '_:'))
    .sort()

test('a node that is walked gives the triples that the library gives', async () => {
  let walked = 0
  const property = fc.asyncProperty(contexts, node, async (context, node) => {
    const quads = plainNodeReader(context, termFactory())(node)
    if (!quads) return
    const expected = []
    const parser = new JsonLdParser({ baseIRI: 'http://base.org/', dataFactory: termFactory() })
    const isSound = await new Promise((done) => {
      parser
        .on('data', (quad) => expected.push(quad))
        .on('error', () => done(false))
        .on('end', () => done(true))
      parser.end(JSON.stringify({ '@context': context, '@graph': [node] }))
    })
    // The library also refuses a fault in a term that this node does not use.
    if (!isSound) return
    walked++
    expect(lines(quads)).toEqual(lines(expected))
  })
  await fc.assert(property, { seed: 4, numRuns: 1500 })
  expect(walked).toBeGreaterThan(150)
})

import { expect, test } from 'vitest'
import { concept, fixture, labelsOf, linksOf, read } from './reading'

const prefixes = `@prefix : <http://example.com/> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix xl: <http://www.w3.org/2008/05/skos-xl#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n`
const turtle = (body: string, language?: string) => read('t.ttl', prefixes + body, { language })

test.each(['owl', 'owx', 'ttl', 'obo', 'json'])(
  'one ontology as .%s, told by its content',
  async (extension) => {
    const { taxonomy, notes } = await read('cells.txt', fixture(`cells.${extension}`))
    const neuron = concept(taxonomy, 'neuron')
    expect(labelsOf(taxonomy)).toEqual(['axon', 'cell', 'neuron'])
    expect(linksOf(taxonomy)).toEqual(['axon ⊂ neuron', 'neuron < cell'])
    expect(taxonomy.links).toMatchObject(Array(2).fill({ status: 'accepted', decided: 'import' }))
    expect(neuron).toMatchObject({
      iri: 'http://example.com/cells#C2',
      synonyms: ['nerve cell'],
      published: true,
    })
    expect(concept(taxonomy, 'cell').definition).toBe('The "unit" of life.')
    expect(taxonomy.retired).toMatchObject([{ label: 'neurone', replacedBy: neuron.id, published: true }])
    expect(notes).toEqual([
      expect.stringMatching(/never fetched.*example\.com\/other/),
      expect.stringMatching(/not declared.*neuron → <.*Missing>/),
      expect.stringMatching(/^Not kept/),
    ])
  },
)

test('MeSH descriptors are linked by their tree numbers', async () => {
  const { taxonomy, notes } = await read('desc.xml', fixture('descriptors.xml'))
  expect(taxonomy.metadata.language).toBe('de')
  expect(linksOf(taxonomy)).toEqual(['Neuron < Zelle'])
  expect(taxonomy.concepts).toMatchObject([
    { id: 'D1', top: true },
    {
      iri: 'http://id.nlm.nih.gov/mesh/D2',
      synonyms: ['Nervenzelle'],
      definition: 'Eine erregbare Zelle.',
      related: ['D1'],
    },
  ])
  expect(notes[0]).toContain('Neuron → <B09>')
})

test('SKOS-XL labels, narrower alone, and a type of the thesaurus’s own', async () => {
  const { taxonomy } = await turtle(`:Topic rdfs:subClassOf skos:Concept .
    :s a skos:ConceptScheme ; rdfs:label "Pets" ; skos:hasTopConcept :a, :c .
    :a a :Topic ; xl:prefLabel :l ; xl:altLabel [ xl:literalForm "beast"@en ] ; skos:narrower :b .
    :l xl:literalForm "animal"@en . :b a skos:Concept ; skos:prefLabel "dog"@en ; rdfs:label "b"@en .
    :c a skos:Concept ; skos:prefLabel "stone"@en .`)
  expect(linksOf(taxonomy)).toEqual(['dog < animal'])
  expect(concept(taxonomy, 'animal')).toMatchObject({ synonyms: ['beast'], top: true })
  expect(concept(taxonomy, 'stone').top).toBeUndefined()
  expect(taxonomy.metadata).toMatchObject({ title: 'Pets', baseIri: 'http://example.com/s#' })
})

test('the language with the most labels leads, unless another is asked for', async () => {
  const body = `:a a skos:Concept ; skos:prefLabel "Tier"@de, "animal"@en ; skos:definition "Lebt."@de .
    :b a skos:Concept ; skos:prefLabel "Hund"@de . :c a skos:Concept .`
  const german = await turtle(body)
  expect(german.taxonomy.metadata.language).toBe('de')
  expect(concept(german.taxonomy, 'Tier').translations).toEqual({ en: { label: 'animal' } })
  expect(german.unlabelled).toEqual([concept(german.taxonomy, 'c').id])
  const english = await turtle(body, 'en')
  expect(concept(english.taxonomy, 'animal').translations).toEqual({
    de: { label: 'Tier', definition: 'Lebt.' },
  })
  expect(english.notes[0]).toMatch(/without a label in “en”.*Hund/)
  const swiss = await turtle(body, 'de-ch')
  expect([swiss.taxonomy.metadata.language, labelsOf(swiss.taxonomy)]).toEqual([
    'de-CH',
    ['Hund', 'Tier', 'c'],
  ])
  expect(swiss.notes[0]).toContain('“de” now count as “de-CH”')
})

test.each([
  ['skos:Concept', 'skos:broader'],
  ['owl:Class', 'rdfs:subClassOf'],
])('a deprecated %s stays if it is linked, and is retired if not', async (type, link) => {
  const { taxonomy } = await turtle(
    `:a a ${type} . :b a ${type} ; ${link} :a ; owl:deprecated true . :c a ${type} ; owl:deprecated true .`,
  )
  expect([linksOf(taxonomy), concept(taxonomy, 'b').deprecated]).toEqual([['b < a'], {}])
  expect([labelsOf(taxonomy), taxonomy.retired.map(({ label }) => label)]).toEqual([['a', 'b'], ['c']])
})

test('a small thesaurus from Protégé, which declares the SKOS classes too', async () => {
  const { taxonomy } =
    await turtle(`skos:Concept a owl:Class . skos:ConceptScheme a owl:Class . skos:Collection a owl:Class .
    :a a owl:NamedIndividual, skos:Concept . :b a owl:NamedIndividual, skos:Concept ; skos:broader :a .`)
  expect([labelsOf(taxonomy), linksOf(taxonomy)]).toEqual([['a', 'b'], ['b < a']])
})

test('N-Triples that declare nothing', async () => {
  const { taxonomy } = await read(
    't.rdf',
    '<urn:x/a%20b> <http://www.w3.org/2000/01/rdf-schema#subClassOf> <urn:x/c> .',
  )
  expect(linksOf(taxonomy)).toEqual(['a b < c'])
})

test('XML in the encoding that it declares', async () => {
  const xml = fixture('cells.owl').replace('?>', ' encoding="ISO-8859-1"?>').replace('axon', 'Sjögren')
  expect(labelsOf((await read('t.owl', Buffer.from(xml, 'latin1'))).taxonomy)).toContain('Sjögren')
})

test.each([
  [fixture('cells.owl').replace('</rdf:RDF>', ''), /t\.owl, line 43: the XML is damaged or cut short/],
  [fixture('cells.ttl').slice(0, -8), /t\.owl, line 14: the Turtle is damaged or cut short/],
  [fixture('cells.obo').replace('id: X:C3', ''), /t\.owl, line 19: this \[Term\] has no id/],
  [fixture('cells.owx').replace('"oio:', '"other:'), /the prefix of other:hasExactSynonym is not declared/],
  ['Prefix: : <http://example.com/>\nOntology:', /Manchester syntax/],
  ['<PubmedArticleSet/>', /holds <PubmedArticleSet>, not RDF/],
  [`${prefixes}:a :b :c .`, /t\.owl declares no class, concept or term/],
])('refusal %#', async (content, message) => {
  await expect(read('t.owl', content)).rejects.toThrow(message)
})

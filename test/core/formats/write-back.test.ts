import { DataFactory, Parser, Store, Writer } from 'n3'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { exportFormatFor, type ExportFormat } from '@core/formats/catalogue'
import { writeTaxonomy } from '@core/formats/write'
import { bytesOf } from '../../support/sources'
import { applySteps, diff, open, shown, steps } from './editing'
import { awkward, concept, fixture, linksOf, read } from './reading'

const converted = async (name: string, format: ExportFormat) =>
  (await (await open(name, fixture(name))).write(format)).text
const nTriples = (turtle: string) =>
  new Writer({ format: 'N-Triples' }).quadsToString(new Parser().parse(turtle))

const fixtures = [
  'boats.ttl',
  'boats.rdf',
  'boats-xl.ttl',
  'boats.jsonld',
  'vessels.obo',
  'vessels.ofn',
  'cells.owl',
  'cells.owx',
  'cells.ttl',
  'cells.obo',
]
const samples: [string, () => Promise<string | Uint8Array>][] = [
  ...fixtures.map((name) => [name, async () => fixture(name)] as [string, () => Promise<string>]),
  ['vessels.ttl', () => converted('vessels.ofn', 'owl-turtle')],
  ['vessels.owl', () => converted('vessels.ofn', 'owl')],
  ['boats.nt', async () => nTriples(fixture('boats.ttl'))],
  ['boats.nq', async () => nTriples(fixture('boats.ttl')).replaceAll(' .\n', ' <urn:graph> .\n')],
  ['windows.ttl', async () => `\ufeff${fixture('boats.ttl').replaceAll('\n', '\r\n')}`],
  [
    'utf-16.rdf',
    async () => Buffer.from(`\ufeff${fixture('boats.rdf').replace('UTF-8', 'UTF-16')}`, 'utf16le'),
  ],
  [
    'latin-1.rdf',
    async () =>
      Buffer.from(fixture('boats.rdf').replace('UTF-8', 'ISO-8859-1').replace('>raft<', '>Floß<'), 'latin1'),
  ],
  ['our-own.owl', async () => (await writeTaxonomy(await awkward(), 'owl')).content],
  ['our-own.ttl', async () => (await writeTaxonomy(await awkward(), 'skos')).content],
]

describe.each(samples)('%s', (name, sample) => {
  test('is written back to the same bytes', async () => {
    const content = await sample()
    const written = await (await open(name, content)).write()
    expect([Buffer.from(bytesOf(written.content)), written.changes, written.notes]).toEqual([
      Buffer.from(bytesOf(content)),
      [],
      [],
    ])
  })

  test('after random edits, reads as the source plus the edits', async () => {
    const content = await sample()
    await fc.assert(
      fc.asyncProperty(steps, async (list) => {
        const file = await open(name, content)
        applySteps(file, list)
        const written = await file.write()
        const edited = file.hierarchy.toTaxonomy()
        const { taxonomy, source } = await read(name, written.content, {
          keepSource: true,
          language: name.endsWith('.obo') ? undefined : edited.metadata.language,
        })
        expect(name.endsWith('.jsonld') || written.lines).toBeTruthy()
        // A logical definition is left alone, so a defined class that is left without a parent gets its genus.
        fc.pre(
          !written.notes.some((note) => /does not show.*Moved: raft/.test(note)) || name !== 'vessels.obo',
        )
        expect(written.notes.filter((note) => note.startsWith('Edits'))).toEqual([])
        expect(shown(taxonomy, source!.format!)).toEqual(shown(edited, source!.format!, written.iris))
      }),
      { seed: 18, numRuns: Number(process.env.RUNS ?? 25) },
    )
  })
})

test('a thesaurus gains a concept in its own layout, language, scheme and ID pattern', async () => {
  const file = await open('boats.ttl', fixture('boats.ttl'))
  file.edit({ type: 'add', label: 'Einbaum', parent: file.id('Kanu') })
  const { text, changes } = await file.write()
  expect(text).toContain('\tskos:narrower <n030>,\n\t\t<n041> ;\n')
  expect(text).toContain(
    '.\n\n<n041> a skos:Concept ;\n\tskos:broader <n020> ;\n\tskos:inScheme <scheme> ;\n\tskos:prefLabel "Einbaum"@de .\n\n<paddled>',
  )
  expect(changes).toEqual([{ kind: 'New', items: ['Einbaum (n041), under Kanu'] }])
})

test('a move changes both directions of a link, and keeps a comment beside it', async () => {
  const file = await open('boats.ttl', fixture('boats.ttl'))
  file.edit({ type: 'move', child: file.id('Floß'), from: file.id('Boot'), to: file.id('Kajak') })
  const { text } = await file.write()
  expect(text).toContain('# the oldest')
  expect(diff(fixture('boats.ttl'), text).filter((line) => line.startsWith('+'))).toEqual(
    expect.arrayContaining(['+\tskos:narrower <n040> ;', '+\tskos:broader <n030> ;']),
  )
})

test('only a proposal is marked, and accepting it takes the mark off again', async () => {
  const first = await open('boats.ttl', fixture('boats.ttl'))
  first.edit({ type: 'addAbove', label: 'Paddelboot', child: first.id('Kanu'), from: first.id('Boot') })
  const proposed = (await first.write()).text
  expect(proposed.split('\n').filter((line) => line.includes('espalier'))).toEqual([
    expect.stringMatching(/annotatedSource> <n041>.*"proposed"/),
  ])
  const accepted = await first.write(undefined, { acceptedOnly: true })
  expect(accepted.text).not.toContain('espalier')
  expect(accepted.notes).toEqual([expect.stringMatching(/without a parent.*Paddelboot/)])
  const second = await open('boats.ttl', proposed)
  second.edit({ type: 'accept', child: second.id('Paddelboot'), parent: second.id('Boot') })
  expect((await second.write()).text).not.toContain('espalier')
})

test('OBO: qualifiers move with their link, and a merged term is made obsolete as the file does it', async () => {
  const file = await open('vessels.obo', fixture('vessels.obo'))
  file.edit({ type: 'add', label: 'oar', parent: file.id('paddle') })
  file.edit({ type: 'move', child: file.id('canoe'), from: file.id('boat'), to: file.id('raft') })
  file.edit({ type: 'merge', concept: file.id('paddle'), into: file.id('oar') })
  const { text, notes } = await file.write()
  expect(diff(fixture('vessels.obo'), text).sort()).toEqual(
    [
      ...['-is_a: VES:0000001 {source="PMID:4"} ! boat', '+is_a: VES:0000005 {source="PMID:4"} ! raft'],
      ...['-name: paddle', '+name: obsolete paddle', '+is_obsolete: true', '+replaced_by: VES:0000008'],
      ...[
        '-relationship: part_of VES:0000002 {source="PMID:5"} ! canoe',
        '+relationship: part_of VES:0000002 ! canoe',
      ],
      ...[
        '+',
        '+[Term]',
        '+id: VES:0000008',
        '+name: oar',
        '+namespace: craft',
        '+synonym: "paddle" EXACT []',
      ],
    ].sort(),
  )
  expect(notes).toEqual([
    'paddle is deprecated, but is still used as: driven_by of kayak; equivalentClass of raft.',
  ])
})

test.each(['owl-functional', 'owl-turtle', 'owl'] as const)(
  '%s: annotations move with their link',
  async (format) => {
    const file = await open('vessels', await converted('vessels.ofn', format))
    file.edit({ type: 'move', child: file.id('canoe'), from: file.id('boat'), to: file.id('home') })
    file.edit({
      type: 'move',
      child: file.id('paddle'),
      from: file.id('canoe'),
      to: file.id('kayak'),
      relation: 'part',
    })
    const store = new Store(
      new Parser().parse((await (await open('vessels', (await file.write()).text)).write('owl-turtle')).text),
    )
    const owl = (name: string) => DataFactory.namedNode(`http://www.w3.org/2002/07/owl#${name}`)
    const target = (comment: string) =>
      store.getObjects(
        store.getSubjects(null, DataFactory.literal(comment), null)[0],
        owl('annotatedTarget'),
        null,
      )[0]
    expect(target('Surely').value).toBe('https://example.org/vessels#Home')
    expect(store.getObjects(target('Loosely'), owl('someValuesFrom'), null)[0].value).toBe(
      'https://example.org/vessels#Kayak',
    )
  },
)

test('a deleted genus does not come back through the definition that names it', async () => {
  const file = await open('vessels.obo', fixture('vessels.obo'))
  file.edit({ type: 'delete', concept: file.id('boat') })
  const { taxonomy } = await read('t.obo', (await file.write()).text)
  expect(taxonomy.retired.map(({ label }) => label)).toContain('obsolete boat')
})

test('functional syntax gains a class under a heading, with a name like the others', async () => {
  const file = await open('vessels.ofn', fixture('vessels.ofn'))
  file.edit({ type: 'add', label: 'sea kayak', parent: file.id('kayak') })
  expect(diff(fixture('vessels.ofn'), (await file.write()).text).filter((line) => line !== '+')).toEqual([
    '+Declaration(Class(:SeaKayak))',
    '+# Class: :SeaKayak (sea kayak)',
    '+AnnotationAssertion(rdfs:label :SeaKayak "sea kayak"^^xsd:string)',
    '+SubClassOf(:SeaKayak :Kayak)',
  ])
})

test('an IRI that an export gave out is never given again', async () => {
  const file = await open('vessels.obo', fixture('vessels.obo'))
  file.edit({ type: 'add', label: 'yawl', parent: file.id('boat') })
  const [[id, iri]] = Object.entries((await file.write()).iris!)
  const before = file.hierarchy.concepts.get(id)!
  file.hierarchy.apply([{ table: 'concepts', before, after: { ...before, iri, published: true } }])
  file.edit({ type: 'delete', concept: id })
  file.edit({ type: 'add', label: 'dory', parent: file.id('boat') })
  const { text } = await file.write()
  expect(text).toMatch(/id: VES:0000008\nname: \w* ?yawl\n[^[]*is_obsolete: true/)
  expect(text).toContain('id: VES:0000009\nname: dory')
})

test('every statement goes from syntax to syntax, and SKOS stays SKOS', async () => {
  const statements = (turtle: string) =>
    new Parser()
      .parse(turtle)
      .map((quad) =>
        [quad.subject, quad.predicate, quad.object]
          .map((term) => (term.termType === 'BlankNode' ? '_' : term.id))
          .join(' '),
      )
      .sort()
  let [name, text] = ['boats.ttl', fixture('boats.ttl')]
  for (const next of ['boats.rdf', 'boats.jsonld', 'boats.ttl']) {
    const { source } = await read(name, text, { keepSource: true })
    const written = await (await open(name, text)).write(exportFormatFor(next, undefined, source))
    expect(written.notes).toEqual([])
    ;[name, text] = [next, written.text]
  }
  expect(statements(text)).toEqual(statements(fixture('boats.ttl')))
})

test('OBO goes to OWL and back with its references, qualifiers and definitions', async () => {
  const obo = (await (await open('v.owl', await converted('vessels.obo', 'owl'))).write('obo')).text
  for (const line of [
    'is_a: VES:0000001 {source="PMID:4"} ! boat',
    'synonym: "watercraft" BROAD [PMID:3]',
    'intersection_of: driven_by VES:0000004 ! paddle',
    'subset: slim',
    'xref: WD:171529',
  ])
    expect(obo).toContain(`\n${line}\n`)
})

test('a taxonomy of our own is written as OBO, which says what it cannot hold', async () => {
  const taxonomy = await awkward()
  const { content, notes } = await writeTaxonomy(taxonomy, 'obo')
  const links = taxonomy.links.filter(({ status }) => status !== 'rejected')
  const back = (await read('t.obo', content)).taxonomy
  expect(linksOf(back)).toEqual(linksOf({ ...taxonomy, links }))
  expect(back.links.filter(({ status }) => status === 'proposed')).toHaveLength(3)
  expect(notes).toEqual([expect.stringContaining('text in another language')])
})

test('a format that holds only the taxonomy reports the rest of the source', async () => {
  const { notes } = await (await open('boats.ttl', fixture('boats.ttl'))).write('csv')
  expect(notes.join()).toMatch(/Not kept.*length.*the title, Boote/)
})

describe('reading', () => {
  test('a genus and the members of an intersection are parents, and a conditional link is none', async () => {
    expect(linksOf((await read('t', fixture('vessels.obo'))).taxonomy)).toEqual([
      'canoe < boat',
      'kayak < canoe',
      'paddle ⊂ canoe',
      'raft < boat',
    ])
    expect(linksOf((await read('t', fixture('vessels.ofn'))).taxonomy)).toEqual(
      expect.arrayContaining(['houseboat < boat', 'houseboat < home']),
    )
  })

  test('the title’s language leads among equals, with notations, mappings and scopes', async () => {
    const { taxonomy } = await read('t', fixture('boats.ttl'))
    expect(concept(taxonomy, 'Boot')).toMatchObject({
      notation: 'B',
      translations: { en: { label: 'boat' } },
    })
    expect(concept(taxonomy, 'Kanu')).toMatchObject({
      synonymScopes: { Kanuu: 'hidden' },
      mappings: [{ relation: 'exact', iri: 'https://example.org/other/9' }],
    })
  })

  test('varieties of a language count together, and no text gains or changes a tag', async () => {
    const { taxonomy } = await read(
      't.ttl',
      `@prefix : <urn:t:> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
      :a a skos:Concept ; skos:prefLabel "harbour"@en-GB, "harbor"@en-US, "Hafen"@de ; skos:definition "A shelter." .
      :b a skos:Concept ; skos:prefLabel "pier"@en, "Mole"@de . :c a skos:Concept ; skos:prefLabel "quay"@en .
      :d a skos:Concept ; skos:prefLabel "Siel"@de . :e a skos:Concept ; skos:prefLabel "dock" .`,
    )
    expect(concept(taxonomy, 'harbour').definition).toBe('A shelter.')
    const { content } = await writeTaxonomy(taxonomy, 'skos')
    for (const text of ['"harbour"@en-GB', '"harbor"@en-US', '"A shelter.";', '"Siel"@de', '"dock";'])
      expect(content).toContain(text)
  })

  test.each([
    [
      't.ofn',
      `Ontology(SubClassOf(<urn:a> ${'ObjectComplementOf('.repeat(300)}`,
      /t\.ofn.*nested more than 200 deep/,
    ],
    [
      't.jsonld',
      `{"@id": "urn:a", ${'"urn:p": {'.repeat(300)}${'}'.repeat(301)}`,
      /t\.jsonld.*nested more than 200 deep/,
    ],
    [
      't.ofn',
      fixture('vessels.ofn').slice(0, -3),
      /t\.ofn, line \d+: the functional syntax is damaged or cut short/,
    ],
  ])('%s past a limit or cut short is refused', async (name, content, message) => {
    await expect(read(name, content)).rejects.toThrow(message)
  })
})

test.each([
  [':a,\n    :b,\n    :c', 'a', ':b,\n    :c'],
  [':a,\n    :b,\n    :c', 'ab', ':c'],
  [':a, :b, :c,\n    :d', 'bc', ':a,\n    :d'],
  [':a,\n    # Why\n    :b', 'a', '\n    # Why\n    :b'],
])('the Turtle list %j loses %s, and keeps its layout', async (before, removed, after) => {
  const turtle = (list: string) =>
    '@prefix : <urn:t:> .\n@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n' +
    [...'abcd'].map((name) => `:${name} a skos:Concept ; skos:prefLabel "${name}" .\n`).join('') +
    `:top a skos:Concept ;\n  skos:narrower ${list} ;\n  skos:prefLabel "top" .\n`.replace(' \n', '\n')
  const file = await open('t.ttl', turtle(before))
  for (const name of removed) file.edit({ type: 'reject', child: file.id(name), parent: file.id('top') })
  expect((await file.write()).text).toContain(turtle(after).split(':top')[1])
})

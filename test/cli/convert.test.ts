import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { command, workspace } from '../support/cli'

const links = 'child,parent,status,source\nPlasma,Blood,proposed,me\nSerum,Blood,,\n'

test('convert prints the unreviewed links and what it could not keep', async () => {
  const { espalier, read } = workspace({ 'links.csv': links })
  const settings = ['--title', 'Blood', '--base-iri', 'https://example.com/blood/', '--language', 'en-gb']
  const all = await espalier('convert', 'links.csv', '-o', 'blood.ttl', '--to', 'skos', ...settings)
  expect(all).toMatchObject({ status: 0, stdout: '' })
  expect(all.stderr).toMatch(/column “source”[^]*1 unreviewed link written/)
  expect(read('blood.ttl')).toContain(
    '<https://example.com/blood/> a skos:ConceptScheme;\n    skos:prefLabel "Blood"@en-GB',
  )

  const accepted = await espalier('convert', 'blood.ttl', '--accepted-only')
  expect(JSON.parse(accepted.stdout).links).toMatchObject([{ status: 'accepted' }])
  expect(accepted.stderr).toContain('1 unreviewed link left out')
})

test('convert overwrites neither its source nor, on bad input, its target', async () => {
  const { espalier, read } = workspace({ 'links.csv': links, 'bad.owl': '<rdf:RDF' })
  expect(await espalier('convert', 'links.csv', '-o', './links.csv')).toMatchObject({ status: 1 })
  const damaged = await espalier('convert', 'bad.owl', '-o', 'links.csv')
  expect(damaged).toMatchObject({ status: 1, stderr: expect.stringMatching(/^espalier: bad\.owl[^\n]*\n$/) })
  expect(read('links.csv')).toBe(links)
})

test('convert takes the taxonomy out of a project file', async () => {
  const { stdout } = await workspace().espalier(
    'convert',
    resolve('test/core/project/fixtures/format-1.espalier'),
    '--to',
    'tsv',
  )
  expect(stdout).toContain('\nLeukocytes\tBlood cells\t')
})

const rdf = (entities: string, body: string) =>
  `<!DOCTYPE r [${entities}]><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">${body}</rdf:RDF>`
const value = (text: string) => `<rdf:Description><rdf:value>${text}</rdf:value></rdf:Description>`
const tenfold = Array.from(
  { length: 9 },
  (_, level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`,
)

test.for([
  [
    'entities of entities',
    rdf(`<!ENTITY e0 "ha">${tenfold.join('')}`, value('&e9;')),
    /more than 10,000 characters/,
  ],
  [
    'one entity very often',
    rdf(`<!ENTITY e "${'x'.repeat(9000)}">`, value('&e;'.repeat(300_000))),
    /more than 20 times/,
  ],
  ['an entity of itself', rdf('<!ENTITY e "&e;">', value('&e;')), /nested more than 10 deep/],
  ['an entity in another file', rdf('<!ENTITY e SYSTEM "other.txt">', value('&e;')), /never fetches/],
  ['deep XML', rdf('', '<rdf:Description><rdf:value>'.repeat(200_000)), /nested more than 1,000 deep/],
  ['deep JSON', `{"graphs":${'['.repeat(200_000)}${']'.repeat(200_000)}}`, /graphs\[0\]/],
  ['deep Turtle', `@prefix : <urn:x:> . :a ${':b [ '.repeat(100_000)}`, /cut short/],
  [
    'a long prefix',
    `@prefix : <urn:${'x'.repeat(50_000)}> . ${':a a :b . '.repeat(50_000)}`,
    /longer than 2,000/,
  ],
] as const)('%s: refused within 192 MB and 20 s', async ([, content, message]) => {
  const { shell } = workspace({ 'input.owl': content, 'other.txt': 'text' })
  const run = await shell(`timeout 20 "$0" --max-old-space-size=192 "${command}" convert input.owl`)
  expect(run).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) })
})

test('convert to the syntax of the source gives its bytes, packed or not, and SKOS stays SKOS', async () => {
  const turtle = readFileSync('test/core/formats/fixtures/boats.ttl')
  const { espalier, read, path } = workspace({ 'boats.ttl.gz': gzipSync(turtle, { level: 1 }) })
  for (const name of ['same.ttl', 'same.ttl.gz', 'boats.rdf'])
    await espalier('convert', 'boats.ttl.gz', '-o', name)
  expect(read('same.ttl')).toBe(String(turtle))
  expect(readFileSync(path('same.ttl.gz'))).toEqual(readFileSync(path('boats.ttl.gz')))
  expect(read('boats.rdf')).toMatch(/<skos:Concept [^]*<own:length/)
})

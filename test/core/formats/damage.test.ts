import fc from 'fast-check'
import { expect, test } from 'vitest'
import { writeTaxonomy } from '@core/formats/write'
import { InputError } from '@core/input-error'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import { taxonomySchema } from '@core/taxonomy/model'
import { bytesOf } from '../../support/sources'
import { awkward, fixture, read, readBack } from './reading'
import { nodesOf, shapes } from './shapes'

const insertions = [
  '',
  '\n',
  '"',
  "'",
  '<',
  '>',
  '&',
  '\\',
  ',',
  ':',
  '[',
  '{',
  '}',
  '#',
  '%',
  ' ',
  '\0',
  'null',
  '&#0;',
]
const cut = fc.record({ at: fc.nat(), length: fc.nat(40), insert: fc.constantFrom(...insertions) })
const damage = fc.record({ cuts: fc.array(cut, { minLength: 1, maxLength: 3 }), wholeLines: fc.boolean() })

const samples = [
  ...[
    'cells.owl',
    'cells.owx',
    'cells.ttl',
    'cells.obo',
    'cells.json',
    'vessels.ofn',
    'vessels.obo',
    'boats.jsonld',
    'descriptors.xml',
    'format-1.json',
  ].map((name) => [name, async () => fixture(name)] as const),
  ...Object.entries(shapes).map(([name, write]) => [name, async () => write(nodesOf(7, 2))] as const),
  ...(['owl', 'skos', 'obographs', 'csv', 'xlsx'] as const).map(
    (format) =>
      [`export.${format}`, async () => (await writeTaxonomy(await awkward(), format)).content] as const,
  ),
]

test.each(samples)('damaged %s gives a sound taxonomy or a message that names it', async (name, sample) => {
  const whole = Buffer.from(bytesOf(await sample())).toString('latin1')
  await fc.assert(
    fc.asyncProperty(damage, async ({ cuts, wholeLines }) => {
      // Losing whole lines often leaves the syntax intact, and so reaches the code behind the parser.
      const parts = wholeLines ? whole.split(/(?<=\n)/) : whole.split('')
      for (const { at, length, insert } of cuts) {
        parts.splice(at % parts.length, wholeLines ? 1 : length, wholeLines ? '' : insert)
      }
      const result = await read(name, new Uint8Array(Buffer.from(parts.join(''), 'latin1'))).catch(
        (error) => error as Error,
      )
      if (result instanceof Error) {
        expect(result).toBeInstanceOf(InputError)
        expect(result.message).toContain(name)
        expect(result.message).not.toMatch(/Cannot read properties|is not a function|is not iterable/)
        return
      }
      const hierarchy = new Hierarchy(taxonomySchema.parse(result.taxonomy))
      for (const { child, parent, status } of result.taxonomy.links) {
        expect(hierarchy.concepts.has(child) && hierarchy.concepts.has(parent)).toBe(true)
        if (status !== 'rejected') expect(hierarchy.pathUp(parent, child)).toBeUndefined()
      }
      const back = await readBack(result.taxonomy, 'owl-turtle').catch((error) => error as Error)
      if (back instanceof Error) expect(back.message).toMatch(/^The (base IRI|language|labels|taxonomy)/)
      else expect(back.taxonomy.concepts).toHaveLength(result.taxonomy.concepts.length)
    }),
    { seed: 8, numRuns: 60 },
  )
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import { linksOf, read } from './reading'

const table = (rows: string[]) => read('t.csv', ['child,parent,status', ...rows].join('\n'))

test('a cycle loses the link that leads back up from the top', async () => {
  const { taxonomy, notes, cycles } = await table(['M,Top', 'B,M', 'A,B', 'M,A'])
  expect(linksOf(taxonomy)).toEqual(['A < B', 'B < M', 'M < Top'])
  expect(notes).toEqual([expect.stringContaining('M → A → B → M')])
  expect(cycles.map((cycle) => cycle.map((id) => new Hierarchy(taxonomy).label(id)))).toEqual([
    ['M', 'A', 'B'],
  ])
})

test('a guess goes before a decision, and a rejected link closes no cycle', async () => {
  expect(linksOf((await table(['B,A,proposed', 'C,B', 'A,C'])).taxonomy)).toEqual(['A < C', 'C < B'])
  expect((await table(['B,A', 'A,B,rejected'])).cycles).toEqual([])
})

test('cycles break at the same places whatever the order, and only true cycles do', async () => {
  // A parent "0" with no row of its own is a database's empty cell.
  const concept = fc.integer({ min: 1, max: 7 })
  const link = fc.tuple(concept, concept, fc.constantFrom('accepted', 'proposed'))
  const links = fc.uniqueArray(link, { minLength: 1, maxLength: 16, selector: ([a, b]) => `${a} ${b}` })
  await fc.assert(
    fc.asyncProperty(links, async (links) => {
      const rows = links.map((cells) => cells.join())
      const result = await table(rows)
      expect(await table([...rows].reverse())).toEqual(result)
      const hierarchy = new Hierarchy(result.taxonomy)
      for (const { child, parent } of result.taxonomy.links)
        expect(hierarchy.pathUp(parent, child)).toBeUndefined()
      expect(result.taxonomy.links.length + result.cycles.length).toBe(links.length)
      for (const cycle of result.cycles) {
        const labels = cycle.map((id) => hierarchy.label(id))
        labels.forEach((label, index) =>
          expect(rows.join(' ')).toContain(`${label},${labels[(index + 1) % labels.length]},`),
        )
      }
    }),
    { seed: 8, numRuns: 200 },
  )
})

test('a cycle of 10,000 concepts loses one link', async () => {
  const { taxonomy } = await table(
    Array.from({ length: 10_000 }, (_, index) => `n${index},n${(index + 1) % 10_000}`),
  )
  expect(taxonomy.links).toHaveLength(9999)
})

// Small files as people type them. Each is read as it was meant, and the report says how.
import { expect, test } from 'vitest'
import { readTaxonomyOrProject } from '@core/project/read-taxonomy'
import { readTerms } from '@core/project/read-terms'
import { sourceOf } from '../../support/sources'

async function read(text: string, name = 'typed.txt') {
  const { taxonomy, notes } = await readTaxonomyOrProject(sourceOf(name, text))
  const labels = new Map(taxonomy.concepts.map(({ id, label }) => [id, label]))
  const links = taxonomy.links.map(({ child, parent }) => `${labels.get(child)} < ${labels.get(parent)}`)
  return { links: links.sort(), notes: notes.join('\n') }
}

const labelsIn = async (text: string) =>
  (await readTerms(sourceOf('terms.txt', text))).terms.map(({ label }) => label)

test.each([
  ['sections', 'Fruit:\napple\npear\n\nDairy:\nmilk\n7 Up', 'typed.txt'],
  ['run-in lists', 'Fruit: apple, pear\nDairy: milk; 7 Up', 'typed.txt'],
  ['ditto marks', 'Category,Item\nFruit,apple\n〃,pear\nDairy,milk\nditto,7 Up', 'typed.csv'],
  ['German headings', 'Kategorie;Artikel\nFruit;apple\nFruit;pear\nDairy;milk\nDairy;7 Up', 'typed.csv'],
])('families as %s', async (_, text, name) => {
  expect((await read(text, name)).links).toEqual([
    '7 Up < Dairy',
    'apple < Fruit',
    'milk < Dairy',
    'pear < Fruit',
  ])
})

test('a glossary’s lines are not families', async () => {
  const lines = ['Hoe: a tool with a flat blade, for weeding', 'Rake: a toothed bar on a handle, for leaves']
  expect(await labelsIn(lines.join('\n'))).toEqual(lines)
})

test('a wrapped item is one concept, and a short one keeps its child', async () => {
  const { links, notes } = await read(
    '- Tools\n  - Cordless drills and other battery\n    powered tools\n  - Saws\n    fretsaw\n- Paint',
  )
  expect(links).toEqual([
    'Cordless drills and other battery powered tools < Tools',
    'Saws < Tools',
    'fretsaw < Saws',
  ])
  expect(notes).toContain('wrapped')
})

test('a number goes only under its own parent', async () => {
  const { links, notes } = await read('1 Animals\n1.1 Birds\n2 Plants\n2.1 Trees\n3.1 Yeasts')
  expect(links).toEqual(['Birds < Animals', 'Trees < Plants'])
  expect(notes).toContain('“3.1 Yeasts”')
  expect((await read('1. Plants\n1.1 Trees\nFungi\n2.1 Yeasts')).links).toEqual([
    'Trees < Plants',
    'Yeasts < Fungi',
  ])
})

test('a list with commas may run over several lines', async () => {
  expect(await labelsIn('apple, pear,\nleek, kale,\nmilk')).toEqual(['apple', 'pear', 'leek', 'kale', 'milk'])
  expect(await labelsIn('Leukemia, Myeloid\nAnemia, Aplastic\nGout')).toHaveLength(3)
})

test('a column without a heading is named as not read', async () => {
  const { notes } = await readTerms(sourceOf('terms.csv', 'Term,,\nsofa,,settee\nlamp,,'))
  expect(notes.join()).toContain('C (“settee”)')
})

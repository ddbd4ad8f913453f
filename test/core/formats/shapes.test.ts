import { expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/node'
import { readTerms } from '@core/project/read-terms'
import { sourceOf } from '../../support/sources'
import { labelsOf, linksOf, read } from './reading'
import { nodesOf, shapes } from './shapes'

const nodes = nodesOf(12, 3)
const labels = nodes.map(({ label }) => label).sort()
const termsIn = (name: string, content: string | Uint8Array) => readTerms(sourceOf(name, content))

test.each(Object.keys(shapes))('%s gives the hierarchy, and as a list its labels', async (name) => {
  const { taxonomy } = await read(name, shapes[name](nodes))
  expect(labelsOf(taxonomy)).toEqual(labels)
  expect(linksOf(taxonomy)).toEqual(
    nodes
      .slice(1)
      .map(({ label, path }) => `${label} < ${path.at(-2)!.label}`)
      .sort(),
  )
  const { terms } = await termsIn(name, shapes[name](nodes))
  expect(terms.map(({ label }) => label).sort()).toEqual(labels)
})

test.each([
  ['species,genus\nOak,Tree\nBirch,Tree\n', undefined],
  ['topic_name,field_name\nOak,Tree\nBirch,Tree\n', undefined],
  ['Category,Items\nTree,"Oak, Birch"\n', 'Cells read as several concepts'],
  ['Category,Subcategory\nTree,Oak; Birch\n', 'Cells read as several concepts'],
  ['Parent,Child\nTree,Oak\n,Birch\nPlant,Tree\n', 'read as the parent above it'],
  [
    'Category,Subcategory,Count\nTree,Oak,1\n,Birch,2\n,(blank),1\nTree Total,,4\nGrand Total,,4\n',
    'Row 5 was left out',
  ],
  ['Code,Name\n1,Tree\n1.1,Oak\n1.1,Birch\n', 'IDs given to several labels'],
])('%j', async (table, note) => {
  const { taxonomy, notes } = await read('a.csv', table)
  expect(linksOf(taxonomy).filter((link) => link !== 'Tree < Plant')).toEqual(['Birch < Tree', 'Oak < Tree'])
  expect(notes).toEqual(note ? expect.arrayContaining([expect.stringContaining(note)]) : [])
})

test.each([
  ['a.csv', 'uri,kind\nhttp://e.org/1,a\nhttp://e.org/2,b\n', 'several columns'],
  ['a.txt', 'Body Regions;A01\nBreast;A01.236\n', 'several columns'],
  ['a.txt', 'graph TD\n  Tree --> Oak\n  Tree --> Birch\n', 'diagram'],
])('what is not understood is refused, and gives no terms (%#)', (name, content, cause) =>
  expect(termsIn(name, content)).rejects.toThrow(cause),
)

test.each([
  ['a.csv', 'Term,Notes\n• oak,x\n• birch,y\nTerm,Notes\n• ash,z\n#N/A,\n'],
  ['a.csv', '# Exported today\n# By Ann\nWord,Count\noak,1\nbirch,2\nash,3\n'],
  ['a.csv', 'Keyword\noak\nbirch\nash\n'],
  ['a.txt', 'My trees\n========\n\noak\nbirch\nash\n'],
  ['a.txt', 'Here is a list of trees:\n1. **oak** – tall\n2. **birch**\n3. **ash**\n'],
  ['a.txt', '1 - oak (10)\n2 - birch (7)\n3 - ash (3)\n'],
  ['a.txt', '➢ oak\n➢ birch\n➢\tash\n'],
  ['a.txt', 'oak; birch; ash; oak\n'],
])('a list gives its terms alone, and says what it took off: %s %j', async (name, content) => {
  const { terms, notes } = await termsIn(name, content)
  expect(terms.map(({ label }) => label)).toEqual(['oak', 'birch', 'ash'])
  expect(notes).not.toEqual([])
})

test('an outline may be typed into one column of a workbook', async () => {
  const workbook = await writeWorkbook([['Plant'], ['   Tree'], ['      Oak'], ['   Moss']]).toBuffer()
  expect(linksOf((await read('a.xlsx', workbook)).taxonomy)).toEqual([
    'Moss < Plant',
    'Oak < Tree',
    'Tree < Plant',
  ])
})

test('the first header wins over a row of terms that looks like a better one', async () => {
  const { terms } = await termsIn('a.tsv', 'label\tsynonyms\nMen\tman\nChildren\tchild\nWomen\t\n')
  expect(terms.map(({ label }) => label)).toEqual(['Men', 'Children', 'Women'])
})

test('a term that looks like a header cuts no list short', async () => {
  const list = ['Oak', 'Birch', 'Name, Personal', 'Ash', 'Elm', 'GO:1', 'GO:2']
  expect((await termsIn('a.txt', list.join('\n'))).terms.map(({ label }) => label)).toEqual(list)
})

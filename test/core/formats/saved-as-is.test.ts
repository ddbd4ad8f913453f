import fc from 'fast-check'
import { expect, test } from 'vitest'
import writeWorkbook, { type SheetData } from 'write-excel-file/node'
import { readTables } from '@core/io/table'
import { readTerms } from '@core/project/read-terms'
import { odsOf } from '../../support/office'
import { sourceOf } from '../../support/sources'
import { concept, labelsOf, linksOf, read } from './reading'

const termsIn = (name: string, content: string | Uint8Array) => readTerms(sourceOf(name, content))
const red = (text: string) => `\x1b[01;31m\x1b[K${text}\x1b[m\x1b[K`

test.each([
  ['a.json', JSON.stringify({ name: 'Tree', children: [{ name: red('Oak') }] })],
  ['jq.json', `${red('{')}"name": "Tree", "children": [{"name": ${red('"Oak"')}}]}`],
  ['a.obo', `[Term]\nid: T:1\nname: Tree\n\n[Term]\nid: T:2\nname: ${red('Oak')}\nis_a: ${red('T:1')}\n`],
  ['a.yaml', `Tree:\n  - ${red('Oak')}\n`],
])('%s loses the colour codes of a terminal', async (name, content) =>
  expect(linksOf((await read(name, content)).taxonomy)).toEqual(['Oak < Tree']),
)

test('a JSON string that only spells a colour code keeps it', async () => {
  const { taxonomy } = await read(
    'a.json',
    JSON.stringify({ name: 'Red', children: [{ name: '\\u001b[31m' }] }),
  )
  expect(labelsOf(taxonomy)).toContain('\\u001b[31m')
})

test("Lightroom's braces hold synonyms, and its brackets a heading", async () => {
  const list = '[WHAT]\n\tbird\n\t\t{Aves}\n\t\towl\n\t\t\t{Strigiformes}\n\t\t\t{hooter}\n\t[1,2]dioxin\n'
  const { taxonomy } = await read('Keywords.txt', list)
  expect(linksOf(taxonomy)).toEqual(['[1,2]dioxin < WHAT', 'bird < WHAT', 'owl < bird'])
  expect(concept(taxonomy, 'owl').synonyms).toEqual(['Strigiformes', 'hooter'])
  expect(taxonomy.concepts.filter(({ heading }) => heading)).toMatchObject([{ label: 'WHAT' }])
  const { terms } = await termsIn('Keywords.txt', 'ant\nbee\ncat\n\t{puss}\ndog\neel\nfox\n')
  expect(terms.map(({ label, synonyms }) => [label, ...synonyms].join('=')).join()).toBe(
    'ant,bee,cat=puss,dog,eel,fox',
  )
})

test.each([
  'Details,Values\nterm,count\nOak,3\nBirch,4\n',
  'Details,Values\nKeyword,Occurrences\nOak,3\nBirch,4\n',
  'Details,Values\nterm,colour\nOak,green\nBirch,white\n',
  'Term,Details\nLabel,Synonyms\nOak,\nBirch,Betula\n',
  'Keyword,,Statistics\nName,Notes,Count\nOak,,3\nBirch,,4\n',
])('a row of groups over the header is left out, and named: %j', async (table) => {
  const { terms, notes } = await termsIn('a.csv', table)
  expect(terms.map(({ label }) => label)).toEqual(['Oak', 'Birch'])
  expect(notes).toContainEqual(expect.stringContaining('1 row above the header'))
})

test('a first term that could head a column stays a term', async () => {
  const { terms } = await termsIn('a.csv', 'term,field\nSubject,Language\nVerb,Language\n')
  expect(terms.map(({ label }) => label)).toEqual(['Subject', 'Verb'])
})

const cell = (value: string, indent: number) => ({ value, indent, align: 'left' as const })
const indented = [cell('Moss', 1), cell('Tree', 1), cell('Oak', 2), cell('Birch', 2)]
const workbook = (data: SheetData) => writeWorkbook(data).toBuffer()

test.each([
  ['alone', indented.map((each) => [each])],
  ['under a heading', [['Category'], ...indented.map((each) => [each])]],
  [
    'after an empty one, under a title',
    [
      [null, 'My plants'],
      [],
      ...['Moss', 'Tree'].map((top) => [null, top]),
      ...indented.slice(2).map((each) => [null, each]),
    ],
  ],
  ['beside IDs', [['ID', 'Name'], ...indented.map((each, at) => [`c${at}`, each])]],
  ['beside numbers', [['Category', 'Budget'], ...indented.map((each, at) => [each, at])]],
  ['of a pivot table', [['Row Labels', 'Count'], ...indented.map((each, at) => [each, at])]],
])("Excel's indent button makes a hierarchy in a column %s", async (_, rows) => {
  const bytes = await workbook(rows)
  const { taxonomy } = await read('a.xlsx', bytes)
  expect(labelsOf(taxonomy)).toEqual(['Birch', 'Moss', 'Oak', 'Tree'])
  expect(linksOf(taxonomy)).toEqual(['Birch < Tree', 'Oak < Tree'])
  expect(await termsIn('a.xlsx', bytes)).toMatchObject({ terms: { length: 4 }, fromTaxonomy: true })
})

test('indents count in a column that the user names', async () => {
  const bytes = await workbook([['Kostenstelle', '2024'], ...indented.map((each, at) => [each, at])])
  await expect(read('a.xlsx', bytes)).rejects.toThrow('name them there')
  const { taxonomy } = await read('a.xlsx', bytes, { table: { roles: ['label', 'ignored'] } })
  expect(linksOf(taxonomy)).toEqual(['Birch < Tree', 'Oak < Tree'])
})

test('a column that is indented evenly is a plain list', async () => {
  const bytes = await workbook(indented.map(({ value }) => [cell(value, 1)]))
  expect(await termsIn('a.xlsx', bytes)).toMatchObject({ terms: { length: 4 }, fromTaxonomy: false })
})

test("LibreOffice's indent button makes a hierarchy", async () => {
  const { taxonomy } = await read('a.ods', odsOf([['Tree'], ['\tOak'], ['\tBirch']]))
  expect(linksOf(taxonomy)).toEqual(['Birch < Tree', 'Oak < Tree'])
})

const cellsIn = async (text: string) =>
  (await readTables(sourceOf('a.csv', `a,b\n${text}`), (keys) => keys.length === 2)).tables[0].rows.map(
    ({ cells }) => cells,
  )

test('a backslash may protect a quotation mark, or end a cell', async () => {
  expect(await cellsIn('"5\\" disk","say \\"hi\\", then\ngo"\n"C:\\dir\\","x"\nM\\"uller,"a\\\\"\n')).toEqual(
    [
      ['5" disk', 'say "hi", then\ngo'],
      ['C:\\dir\\', 'x'],
      ['M\\"uller', 'a\\\\'],
    ],
  )
  const { terms } = await termsIn('a.csv', '"5\\" disk"\n"tape"\n')
  expect(terms.map(({ label }) => label)).toEqual(['5" disk', 'tape'])
})

test('a space after a quoted cell is no part of it', async () =>
  expect(await cellsIn('"a, b" ,"c" \n"Smart" glass,d\ne,"f \\"g\\", h" \n')).toEqual([
    ['a, b', 'c'],
    ['"Smart" glass', 'd'],
    ['e', 'f "g", h'],
  ]))

test('sound CSV is never taken for that with backslashes', () => {
  const text = fc
    .string({ unit: fc.constantFrom('\\', '"', ',', 'x', ' '), minLength: 1 })
    .filter((each) => each === each.trim())
  return fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(text, text), { minLength: 1 }), async (rows) => {
      const lines = rows.map((cells) => cells.map((each) => `"${each.replaceAll('"', '""')}"`).join())
      expect(await cellsIn(lines.join('\n'))).toEqual(rows)
    }),
    { seed: 1, numRuns: 200 },
  )
})

test.each([
  ['a.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Excel 97–2003.*Save it as XLSX/],
  ['a.rtf', '{\\rtf1\\ansi\nOak\\par\nBirch\\par\n}', /Rich Text Format.*Save it as plain text/],
])('%s is refused as terms, with what to do', (name, content, message) =>
  expect(termsIn(name, content)).rejects.toThrow(message),
)

import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Notes } from '@core/formats/notes'
import { writeSheets } from '@core/formats/workbook'
import { writeTaxonomy } from '@core/formats/write'
import { InputError } from '@core/input-error'
import { readTerms } from '@core/project/read-terms'
import { taxonomies } from '../../support/curation'
import { linesOf, sketch } from '../../support/sketch'
import { sourceOf } from '../../support/sources'
import { concept, labelsOf, linksOf, read, readBack } from './reading'

const workbook = (...sheets) =>
  writeSheets(
    sheets.map((rows, at) => ({ name: `Sheet ${at + 1}`, rows, widths: [] })),
    new Notes(),
  )
const termsIn = async (name, content, choice?) =>
  (await readTerms(sourceOf(name, content), choice)).terms.map(({ label }) => label).sort()

const tree = ['Birch < Tree', 'Moss < Plant', 'Tree < Plant']
const shapes = {
  'ids.tsv':
    'Unique ID\tParent\tName\tTier 1\n10\t\tPlant\tPlant\n11\t10\tTree\tPlant\n12\t11\tBirch\tPlant\n13\t10\tMoss\tPlant',
  'codes.csv': 'Code;Parent code;Title\nP;0;Plant\nT;P;Tree\nB;T;Birch\nM;P;Moss',
  'categories.csv': 'category_id,category,parent_id\n1,Plant,NULL\n2,Tree,1\n3,Birch,2\n4,Moss,1',
  'robot.csv':
    "ID,Name,Is a\nID,LABEL,SC % SPLIT=|\nPO:1,Plant,\nPO:2,Tree,Plant\nPO:3,Birch,PO:2\nPO:4,Moss,'Plant'",
  'skos-play.csv':
    'ConceptScheme URI,https://example.org/p\nPREFIX,p,https://example.org/p/\n\nURI,skos:prefLabel@en,"skos:narrower(separator="","")",skos:broader\n' +
    'p:1,Plant,"p:2, https://example.org/p/4",\np:2,Tree,,\np:3,Birch,,p:2\np:4,Moss,,',
  'floats.csv': 'id,name,parent\n1,Plant,\n2,Tree,1.0\n3,Birch,2.0\n4,Moss,1.0',
  'reordered.csv': 'Tier 3,Tier 1,Tier 2\nBirch,Plant,Tree\n,PLANT.,Moss',
  'levels.csv': 'My plants\n\nLevel 1,Level 2,Level 3\nPlant,Tree,Birch\nPlant,Moss,',
  'merged-cells.csv': 'Category,Subcategory,Term\nPlant,Tree,Birch\n,Moss,',
  'items.csv': 'Main group,Sub group,Item,Owner\nPlant,Tree,Birch,Ann\n,Moss,,Bo',
  'steps.csv': 'Plant,,\n,Tree,\n,,Birch\n,Moss,',
  'depths.csv': 'Level,Name\n1,Plant\n2,Tree\n3,Birch\n2,Moss',
  'notations.csv': 'Notation,Label\n1.2,Moss\n1,Plant\n1.1.1,Birch\n1.1,Tree',
  'prefixes.csv': 'Code,Description\n1,Plant\n11,Tree\n111,Birch\n12,Moss',
  'path-column.csv': 'id,path\n1,Plant/Tree/Birch\n2,Plant/Moss',
  'paths.txt': '# Version 1\n1 - Plant\n2 - Plant > Tree > Birch\n3 - Plant > Moss',
  'tabs.txt': 'Plant\r\n\tTree\r\n\t\tBirch\r\n\r\n\tMoss\r\n',
  'numbers.txt': '1 Plant\n1.1 Tree\n1.1.1 Birch\n1.2 Moss',
  'bullets.md': '```\n# Plant\n- Tree\n  - Birch\n- Moss\n```',
  'drawn.txt': 'Plant\n├── Tree\n│   └── Birch\n└── Moss',
  'children.json':
    '[{"label":"Plant","children":[{"label":"Tree","size":3,"children":["Birch"]},{"label":"Moss","children":[]}]}]',
  'keys.json': '{"Plant":{"Tree":["Birch"],"Moss":{}}}',
  'records.json':
    '{"categories":[{"id":1,"name":"Plant","parentId":null},{"id":2,"name":"Tree","parentId":1},{"id":3,"name":"Birch","parentId":2},{"id":4,"name":"Moss","parentId":1}]}',
}

describe.each(Object.entries(shapes))('%s', (name, content) => {
  test('is the same tree, and the same terms', async () => {
    const { taxonomy } = await read(name, content)
    const labels = ['Birch', 'Moss', 'Plant', 'Tree']
    expect([labelsOf(taxonomy), linksOf(taxonomy), await termsIn(name, content)]).toEqual([
      labels,
      tree,
      labels,
    ])
  })

  test('when damaged, is read or clearly refused', async () => {
    const damage = fc.array(
      fc.tuple(fc.nat(content.length), fc.nat(6), fc.constantFrom('', '"', '\n', ',', '\t', '>', '{', '1')),
      { maxLength: 3 },
    )
    const property = fc.asyncProperty(damage, async (cuts) => {
      const damaged = cuts.reduce(
        (text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length),
        content,
      )
      for (const reading of [read, termsIn])
        await reading(name, damaged).catch((error) => expect(error).toBeInstanceOf(InputError))
    })
    await fc.assert(property, { seed: 18, numRuns: 40 })
  })
})

test('every sheet of a workbook is read, or named', async () => {
  const header = ['child', 'parent']
  const { taxonomy, notes } = await read(
    't.xlsx',
    await workbook(
      [['About this file']],
      [header, ['Tree', 'Plant']],
      [header, ['Birch', 'Tree'], ['Moss', 'Plant']],
    ),
  )
  expect([linksOf(taxonomy), notes]).toEqual([
    tree,
    [expect.stringContaining('Sheet 2; Sheet 3'), expect.stringContaining('Sheet 1')],
  ])
  expect(await termsIn('t.xlsx', await workbook([['Birch'], ['__proto__']], [['constructor']]))).toEqual([
    'Birch',
    '__proto__',
    'constructor',
  ])
})

test.each(['Fruit|Vegetable', 'Fruit; Vegetable', '"Fruit, Vegetable"'])(
  '%s is two parents',
  async (cell) => {
    const { taxonomy } = await read(
      't.csv',
      `term,broader\nFruit,\nVegetable,\nTomato,${cell}\nAML,"Leukemia, Myeloid"`,
    )
    expect(linksOf(taxonomy)).toEqual(['AML < Leukemia, Myeloid', 'Tomato < Fruit', 'Tomato < Vegetable'])
  },
)

test('a mistyped parent, or an ID without a row, does not become a concept unseen', async () => {
  await expect(read('t.csv', 'term,parent\nVegetable,\nLeek,Vegetable\nKale,Vegetabel')).rejects.toThrow(
    /row 4.*“Vegetabel”.*“Vegetable”/,
  )
  const { taxonomy, notes } = await read('t.csv', 'id,parent,name\n1,,Plant\n2,1,Tree\n3,9,Birch')
  expect([labelsOf(taxonomy), notes]).toEqual([
    ['Birch', 'Plant', 'Tree'],
    [expect.stringMatching(/not declared.*Birch/)],
  ])
})

test('a label in two places is one concept, unless it is a catch-all or its branches differ', async () => {
  const { taxonomy, notes } = await read(
    't.txt',
    'A > Both\nB > Both\nA > Other\nB > Other\nA > Bass > Perch\nB > Bass > Tuba',
  )
  expect(labelsOf(taxonomy)).toEqual(['A', 'B', 'Bass', 'Bass', 'Both', 'Other', 'Other', 'Perch', 'Tuba'])
  expect(notes).toEqual([
    expect.stringMatching(/different.*Bass; Other/),
    expect.stringMatching(/several parents.*Both/),
  ])
})

test('a template’s texts and IRIs are kept', async () => {
  const directives = [
    'ID',
    'LABEL',
    'A IAO:0000115',
    'A oboInOwl:hasBroadSynonym SPLIT=|',
    "SC 'part of' some %",
    'AL rdfs:label@de',
  ]
  const rows = [
    directives.map(() => 'x'),
    directives,
    ['PO:1', 'tree'],
    ['PO:2', 'bark', 'Its skin.', 'rind|cover', 'tree', 'Rinde'],
  ]
  const { taxonomy } = await read('t.tsv', rows.map((row) => row.join('\t')).join('\n'))
  expect(linksOf(taxonomy)).toEqual(['bark ⊂ tree'])
  expect(concept(taxonomy, 'bark')).toMatchObject({
    iri: 'http://purl.obolibrary.org/obo/PO_2',
    definition: 'Its skin.',
    synonymScopes: { rind: 'broad', cover: 'broad' },
    translations: { de: { label: 'Rinde' } },
  })
})

test('a table whose shape is in doubt is refused with the cause, and read once its columns are named', async () => {
  const pairs = 'Tree,Plant\nBirch,Tree\nMoss,Plant'
  await expect(read('t.csv', pairs)).rejects.toMatchObject({
    remedy: 'choose columns',
    message: expect.stringContaining('“Tree, Plant”'),
  })
  await expect(read('t.csv', 'Category,Subcategory,Article\nA,B,C\nA,B,D')).rejects.toMatchObject({
    remedy: 'choose columns',
  })
  await expect(read('t.csv', 'level,name\n1,A\n1,B\n2,C\n2,D')).rejects.toThrow(
    'not in the order of an outline',
  )
  expect(
    linksOf((await read('t.csv', pairs, { table: { roles: ['label', 'parent'], headless: true } })).taxonomy),
  ).toEqual(tree)
  expect(await termsIn('t.csv', pairs, { roles: ['label', 'ignored'], headless: true })).toEqual([
    'Birch',
    'Moss',
    'Tree',
  ])
})

test.each([
  ['1. Fruit\n2) Citrus\n- Lemon\n•\tOrange', ['Citrus', 'Fruit', 'Lemon', 'Orange']],
  [
    'e. coli\n3 D printing\nHIV/AIDS\n802.11 networks\np > 0.05\n<b>',
    ['3 D printing', '802.11 networks', '<b>', 'HIV/AIDS', 'e. coli', 'p > 0.05'],
  ],
  ['My terms,\n,\nTerm,Notes\nLemon,sour\nFruit,', ['Fruit', 'Lemon']],
  ['term,category\nLemon,Fruit\nLeek,Vegetable', ['Leek', 'Lemon']],
])('the term list %j is read as it is meant', async (content, labels) =>
  expect(await termsIn('t.csv', content)).toEqual(labels),
)

test('a term list is read in the encoding that the user names', async () => {
  const bytes = Uint8Array.of(0x63, 0x61, 0x66, 0xe9, 0x92, 0x73)
  await expect(termsIn('t.csv', bytes)).rejects.toMatchObject({ remedy: 'choose encoding' })
  expect(await termsIn('t.csv', bytes, { encoding: 'windows-1252' })).toEqual(['café’s'])
})

describe('an exported table', () => {
  test.each(['csv', 'xlsx'] as const)('as %s keeps rejected links out of later drafts', async (format) => {
    const lines = ['b < a', 'b <x c', 'c <? a']
    expect(linesOf((await readBack(sketch(lines), format)).taxonomy)).toEqual(lines)
  })

  test('in which a person changed a parent holds their decision', async () => {
    const { content } = await writeTaxonomy(sketch(['Orange <? Fruit', 'Leek <? Vegetable']), 'csv')
    const { taxonomy } = await read('t.csv', content.replace('Orange,Fruit', 'Orange,Vegetable'))
    expect(linesOf(taxonomy)).toEqual(['Leek <? Vegetable', 'Orange < Vegetable'])
  })

  test.each(['levels-csv', 'levels-xlsx', 'outline'] as const)(
    'as %s reads back with its links and their status',
    async (format) => {
      const standing = (taxonomy) =>
        linesOf(taxonomy)
          .filter((line) => !line.includes('<x'))
          .map((line) => (format === 'outline' ? line.replace('<p', '<') : line))
      const property = fc.asyncProperty(taxonomies, async (taxonomy) => {
        fc.pre(standing(taxonomy).length > 0)
        const back = (await readBack(taxonomy, format)).taxonomy
        expect([labelsOf(back), standing(back).sort()]).toEqual([
          labelsOf(taxonomy),
          standing(taxonomy).sort(),
        ])
      })
      await fc.assert(property, { seed: 18, numRuns: 30 })
    },
  )
})

test('mixed bullets are a list of terms, and Word’s are an outline with a line in the report', async () => {
  const mixed = '• oak\n• ash\n- elm\n- fir\n'
  await expect(read('a.txt', mixed)).rejects.toThrow('If it is a list of terms')
  expect(await termsIn('a.txt', mixed)).toEqual(['ash', 'elm', 'fir', 'oak'])
  expect((await read('a.txt', '•\tTree\no\toak\n')).notes).toEqual([
    expect.stringContaining('Word’s bullets'),
  ])
})

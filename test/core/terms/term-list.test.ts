import fc from 'fast-check'
import { expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/node'
import { readTermList } from '@core/terms/term-list'
import { termListText } from '@core/terms/term-list-text'
import { sourceOf } from '../../support/sources'

const read = (content: string | Uint8Array, name = 'terms.csv') => readTermList(sourceOf(name, content))
const labelsIn = async (content: string | Uint8Array) => (await read(content)).terms.map(({ label }) => label)

test('one term a line keeps commas, quotes, symbols and case', async () => {
  const labels = [
    'Leukemia, Myeloid',
    '"Smart" materials',
    '1,5-anhydro-D-glucitol',
    'C++',
    'AIDS',
    'Aids',
    'label',
    'Sjögren',
  ]
  expect(await labelsIn(`\ufeff${labels.join(' \r\n\r\n')}\nC++`)).toEqual(labels)
})

test("a spreadsheet's quotes around a lone cell are dropped, with or without a header", async () => {
  for (const header of ['', 'Label\n']) {
    expect(await labelsIn(`${header}"Leukemia, Myeloid"\n"5"" disk"\nAnemia, Iron`)).toEqual([
      'Leukemia, Myeloid',
      '5" disk',
      'Anemia, Iron',
    ])
  }
})

const terms = [
  { label: 'Leukemia, Myeloid', synonyms: ['ML', 'myeloid leukemia'] },
  { label: 'Otter', synonyms: [] },
]

test.each([
  'label\tsynonyms\nLeukemia, Myeloid\tML|myeloid leukemia\nOtter\n',
  'label,synonyms\n"Leukemia, Myeloid", ML | myeloid leukemia\nOtter,\n',
  'My terms;;\n;;\nnote;SYNONYMS; Label \n;ML;Leukemia, Myeloid\n;;\nx;;Otter\n;myeloid leukemia;Leukemia, Myeloid',
  'Term,Synonym 1,Synonym 2\n"Leukemia, Myeloid",ML,myeloid leukemia\nOtter',
])('reads the table %j', async (table) => expect((await read(table)).terms).toEqual(terms))

test('reads a workbook, with or without a header', async () => {
  const workbook = (rows: string[][]) => writeWorkbook(rows).toBuffer()
  const rows = terms.map(({ label, synonyms }) => [label, synonyms.join('|')])
  expect((await read(await workbook([['label', 'synonyms'], ...rows]))).terms).toEqual(terms)
  expect(await labelsIn(await workbook([['Otter'], ['Seal']]))).toEqual(['Otter', 'Seal'])
})

test('a VOSviewer thesaurus gives synonyms and labels to ignore', async () => {
  expect(await read('label\treplace by\notters\totter\nlutra\totter\nelsevier\t\n')).toEqual({
    terms: [{ label: 'otter', synonyms: ['otters', 'lutra'] }],
    ignored: ['elsevier'],
    isThesaurus: true,
    notes: [],
  })
})

test.each([
  ['label,synonyms\nLeukemia, Myeloid,ML\n', 'row 2, column C'],
  ['label,synonyms\nOtter,\n,lutra\n', 'row 3, column A (label)'],
  ['label,synonyms\n"Otter,\n', 'row 2: A quotation mark'],
  ['Otter\tlutra\nSeal\tphoca\n', 'none headed "label"'],
  ['label\n\n', 'no terms'],
  ['x'.repeat(1001), '1,000 characters'],
  [Array.from({ length: 100_001 }, (_, term) => term).join('\n'), '100,000 terms'],
])('refuses a list with the cause (%#)', (content, cause) => expect(read(content)).rejects.toThrow(cause))

test('a written list reads back the same, and begins no cell with a formula', async () => {
  const name = fc.stringMatching(/^[a-c=+@"β,;-][a-c",;'|\\]{0,5}$/)
  const term = fc
    .uniqueArray(name, { minLength: 1, maxLength: 3 })
    .map(([label, ...synonyms]) => ({ label, synonyms }))
  const list = fc.uniqueArray(term, { minLength: 1, selector: ({ label }) => label })
  const property = fc.asyncProperty(list, fc.constantFrom('a.csv', 'a.tsv'), async (written, file) => {
    const text = termListText(written, file)
    expect(text).not.toMatch(/^"?[=+@-]/m)
    expect((await read(text, file)).terms).toEqual(written)
  })
  await fc.assert(property, { seed: 3 })
})

test('semicolons separate synonyms, unless bars do or brackets hold them', async () => {
  const { terms } = await read('label\tsynonyms\nA\tb; t(9;22);c\nD\te; f|g\n', 'terms.tsv')
  expect(terms.map(({ synonyms }) => synonyms)).toEqual([
    ['b', 't(9;22)', 'c'],
    ['e; f', 'g'],
  ])
})

test('a spreadsheet’s row of totals is no term, but a term called “Total” is', async () => {
  const list = (last) => labelsIn(`label;count;share\napple;1,200;0,25\npear;34;0,5\n${last}`)
  for (const total of ['Total;1234;0,75', 'Grand total:;1,234;', 'TOTAL;;0.75\n;;'])
    expect(await list(total)).toEqual(['apple', 'pear'])
  for (const own of ['Total;7;0,75', 'Total;;']) expect(await list(own)).toEqual(['apple', 'pear', 'Total'])
  expect(await list('Subtotal;1234;0,75\nplum;1;0\nSumme;1235;')).toEqual(['apple', 'pear', 'plum'])
})

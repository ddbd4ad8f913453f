import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/node'
import { forEachBatch } from '@core/corpus/read-documents'
import { describeReport } from '@core/corpus/report'
import { countCorpus } from '@core/counts/count-corpus'
import { runJob } from '@core/jobs'
import { withoutFlags } from '@core/wording'
import { fileAt, hostContext } from '../../support/host'
import { read } from './reading'

const folder = mkdtempSync(join(tmpdir(), 'espalier-report-'))
afterAll(() => rmSync(folder, { recursive: true }))

function stored(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content)
  return { file: fileAt(join(folder, name)) }
}

const scanned = async (corpus) =>
  (await runJob('scanCorpus', corpus, hostContext())).map(({ report }) => report!)

test('the first duplicates are named however the corpus is read', async () => {
  const files = [
    stored('a.csv', 'title,year,shelf\nOtters,2020,A\n,2020,B\nOtters,2020,C\n'),
    stored('b.csv', `title,year,shelf\n${'Seals,2021,D\n'.repeat(7)}`),
  ]
  const terms = [{ label: 'otter', synonyms: [] }]
  for (const report of [
    await scanned({ files }),
    await forEachBatch({ files }, hostContext(), 1e6, () => {}),
    await forEachBatch({ files }, hostContext(), 0, () => {}),
    (await countCorpus({ corpus: { files }, terms, match: 'text', language: 'en' }, hostContext())).report,
  ]) {
    expect(describeReport(report)).toEqual(
      expect.arrayContaining([
        'Read 9 records from 2 files: 2 documents, 7 duplicates merged, 1 skipped.',
        'Merged as duplicates: “Otters” (a.csv:4); “Seals” (b.csv:3); “Seals” (b.csv:4); “Seals” (b.csv:5); “Seals” (b.csv:6); and 2 more.',
        'a.csv, b.csv: These columns were not read: "shelf".',
      ]),
    )
  }
})

describe('the sheets of a workbook', () => {
  const workbook = writeWorkbook([
    {
      sheet: 'Sea',
      data: [
        ['Title', 'Abstract', 'Keywords'],
        ['Otters', 'They swim.', 'fur'],
      ],
    },
    {
      sheet: 'Land',
      data: [
        ['Article Title', 'Abstract', 'Keywords'],
        ['Badgers', 'They dig.', 'sett'],
      ],
    },
    {
      sheet: 'Air',
      data: [
        ['Animal', 'Habit'],
        ['Bats', 'They fly.'],
      ],
    },
  ]).toBuffer()
  const sheets = [
    { name: 'Sea', columns: { title: 'Title', text: ['Abstract'], tags: [] } },
    { name: 'Air', columns: { title: 'Animal', text: ['Habit'] } },
  ]

  test('each have their own choice of columns', async () => {
    const { documents, notes } = await read('a.xlsx', await workbook, { sheets })
    expect(documents.map(({ title, tags }) => [title, ...tags])).toEqual([
      ['Otters'],
      ['Badgers', 'sett'],
      ['Bats'],
    ])
    expect(notes).toContain('These columns of the sheet "Sea" were not read: "Keywords".')
  })

  test('need only one of the columns of text that are named', async () => {
    const { documents } = await read('a.xlsx', await workbook, { columns: { text: ['Abstract', 'Habit'] } })
    expect(documents.map(({ text }) => text)).toEqual(['They swim.', 'They dig.', 'They fly.'])
    await expect(
      read('a.xlsx', await workbook, { columns: { text: ['Abstract', 'Habbit'] } }),
    ).rejects.toThrow('no column "Habbit"')
  })

  test('are previewed one by one, those left out too', async () => {
    const source = { ...stored('a.xlsx', await workbook), sheet: 'Air' }
    expect(await runJob('previewFile', source, hostContext())).toMatchObject({
      sheets: [
        { isRead: true, isAlike: false },
        { isRead: true },
        { name: 'Air', isRead: false, isAlike: true },
      ],
      columns: [{ name: 'Animal' }, { name: 'Habit' }],
      documents: [],
    })
    const { documents } = await runJob('previewFile', { ...source, sheets }, hostContext())
    expect(documents).toMatchObject([{ title: 'Bats' }])
  })
})

test('a known export in UTF-16 shows its encoding, and names its unread columns', async () => {
  const content = Buffer.from('\ufeffPT\tTI\tAB\tC1\nJ\tOtters\tThey swim.\tOslo\n', 'utf16le')
  expect((await runJob('previewFile', stored('a.txt', content), hostContext())).markedEncoding).toBe('UTF-16')
  expect((await read('a.txt', content)).notes).toEqual(['These columns were not read: "PT", "C1".'])
})

test('the preview of a vocabulary tells the row of its headings', async () => {
  const source = stored('trees.csv', 'Trees,\n,\nTerm,Parent\noak,tree\n')
  expect(
    (await runJob('previewTable', { ...source, as: 'taxonomy', table: {} }, hostContext())).headerRow,
  ).toBe(3)
})

test.each([
  ['a.mrk', '=LDR  00714cam a2200205 a 4500\n=245  10$aOtters.\n'],
  ['a.mrc', '00714cam a2200205 a 4500001000900000\x1e10\x1faOtters.\x1e\x1d'],
  ['a.xml', '<?xml version="1.0"?>\n<marc:collection><marc:record><marc:leader>00714cam</marc:leader>'],
])('%s is named as MARC', async (name, content) => {
  await expect(read(name, content)).rejects.toThrow(`${name} holds MARC catalogue records`)
})

test('the window leaves the flags out of a message', async () => {
  const message = await read('a.csv', 'Animal,Habit\nBats,They fly.\n').catch((error) => error.message)
  expect(withoutFlags(message)).toMatch(/Choose which to read\.$/)
})

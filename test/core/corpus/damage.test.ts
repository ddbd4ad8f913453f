import { constants, deflateRawSync, deflateSync } from 'node:zlib'
import fc from 'fast-check'
import { unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { filters } from '@core/corpus/readers/pdf-filters'
import { Notes } from '@core/formats/notes'
import { writeSheets } from '@core/formats/workbook'
import { InputError } from '@core/input-error'
import { readWhole } from '@core/io/bytes'
import type { ByteSource } from '@core/io/file'
import { readReturnedSheet } from '@core/review/read-sheet'
import { readTermList } from '@core/terms/term-list'
import { docxOf, odsOf, odtOf } from '../../support/office'
import { bytesOf, sourceOf } from '../../support/sources'
import { exportFiles, pdfOf, pubmedAbstracts, pubmedArticle, pubmedSet } from './exports'
import { papersOf, producers } from './producers'
import { read, readSource } from './reading'

const splinters = [
  '"',
  '{',
  '}',
  '[',
  '<',
  '>',
  '</',
  '&',
  '\\',
  '$',
  '\n',
  '\r',
  '\t',
  ',',
  ';',
  '#',
  '@a{',
  '©',
  '\0',
  'ÿ',
  '*',
]
const damages = fc.array(
  fc.record({ at: fc.nat(), cut: fc.nat(30), put: fc.constantFrom('', ...splinters) }),
  { minLength: 1, maxLength: 6 },
)

/** Reading may succeed, or refuse the file by name. Any other error is a crash. */
function survivesDamage(
  name: string,
  content: string | Uint8Array,
  reader: (source: ByteSource) => Promise<unknown>,
  numRuns = 80,
) {
  return fc.assert(
    fc.asyncProperty(damages, async (edits) => {
      let bytes = bytesOf(content)
      for (const { at, cut, put } of edits) {
        const place = at % (bytes.length + 1)
        bytes = Buffer.concat([bytes.subarray(0, place), Buffer.from(put), bytes.subarray(place + cut)])
      }
      await reader(sourceOf(name, bytes)).catch((error) => {
        expect(error).toBeInstanceOf(InputError)
        expect(error.message).toContain(name)
      })
    }),
    { seed: 20, numRuns },
  )
}

test.each([
  ...exportFiles,
  ...Object.entries(producers).map(([name, write]) => ({ name, content: write(papersOf(2)) })),
  { name: 'a.docx', content: docxOf(['Otters swim.']) },
  { name: 'a.odt', content: odtOf(['Otters swim.']) },
  { name: 'abstracts.txt', content: pubmedAbstracts },
  { name: 'a.md', content: '---\ntitle: &a A\ntags: [*a, b]\n---\n# A\n\n*b* [c](d)\n' },
])('damage to $name never crashes its reader', ({ name, content }) =>
  survivesDamage(name, content, readSource),
)

test('damage to a PDF never crashes its reader', () =>
  survivesDamage('a.pdf', pdfOf([['Otters swim.']]), readSource, 15))

test('damage to a workbook, or to any part inside it, never crashes its reader', async () => {
  const rows = [
    ['title', 'abstract', 'year'],
    ['Otters', 'They swim & dive.', 2020],
  ]
  const workbook = await writeSheets([{ name: 'Papers', rows, widths: [] }], new Notes())
  expect((await read('a.xlsx', workbook)).documents).toMatchObject([{ title: 'Otters', year: 2020 }])
  await survivesDamage('a.xlsx', workbook, readSource, 30)
  const parts = unzipSync(workbook)
  for (const [part, content] of Object.entries(parts).filter(([name]) => name.startsWith('xl/'))) {
    const zipped = async (damaged: ByteSource) =>
      zipSync({ ...parts, [part]: await readWhole(damaged) }, { level: 0 })
    await survivesDamage('a.xlsx', content, async (damaged) => read('a.xlsx', await zipped(damaged)), 15)
  }
})

function ascii85(bytes: Buffer) {
  const padded = Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3)])
  const digits = []
  for (let at = 0; at < padded.length; at += 4)
    for (let place = 4; place >= 0; place--)
      digits.push(33 + (Math.floor(padded.readUInt32BE(at) / 85 ** place) % 85))
  return Buffer.concat([Buffer.from(digits), Buffer.from('~>')])
}

test.each([
  ['ASCIIHexDecode', Buffer.from('4F 74\n74>'), [...Buffer.from('Ott')]],
  ['RunLengthDecode', Buffer.from([1, 7, 8, 254, 9, 128]), [7, 8, 9, 9, 9]],
  ['LZWDecode', Buffer.from('800b6050220c0c8501', 'hex'), [45, 45, 45, 45, 45, 65, 45, 45, 45, 66]],
])('%s is unpacked, so that what lies inside it is counted', (name, packed, bytes) => {
  const unpacked: number[] = []
  filters[name]((piece) => unpacked.push(...piece))(packed)
  expect(unpacked).toEqual(bytes)
})

test('a PDF that would unpack past the limit is refused, even if it is packed twice', async () => {
  const pdf = (pack: (text: string) => Buffer, filter?: string) =>
    read('a.pdf', Buffer.from(pdfOf([['Otters swim.']], pack, filter), 'latin1'))
  expect((await pdf((text) => deflateSync(text))).documents).toMatchObject([{ text: 'Otters swim.' }])
  const megabyte = deflateRawSync(Buffer.alloc(2 ** 20, ' '), { finishFlush: constants.Z_FULL_FLUSH })
  const fiveGigabytes = Buffer.concat([Buffer.from([0x78, 0x9c]), ...Array(5000).fill(megabyte)])
  await expect(pdf(() => deflateSync(fiveGigabytes), '[/FlateDecode/FlateDecode]')).rejects.toThrow(
    'a.pdf unpacks to more than 400 MB',
  )
  await expect(
    pdf(() => ascii85(fiveGigabytes.subarray(0, 500_000)), '[/ASCII85Decode /FlateDecode]'),
  ).rejects.toThrow('400 MB')
  expect((await pdf((text) => ascii85(deflateSync(text)), '[/A85/Fl]')).documents).toMatchObject([
    { text: 'Otters swim.' },
  ])
})

test('damage to a term list never crashes its reader', () =>
  survivesDamage('a.csv', 'label,synonyms\n"Leukemia, Myeloid","a|b"\nOtter,\n', readTermList, 200))

test('damage to a typed list or a returned sheet never crashes its reader', async () => {
  await survivesDamage(
    'a.txt',
    '# Trees\n\n1. **Oak**: tall\n2. [Ash](http://a)\n3. Elm (3)\n',
    readTermList,
    200,
  )
  await survivesDamage('a.csv', 'Your name: Ann\nConcept,Parent,Answer\nOak,Tree,yes\n', readReturnedSheet)
})

test('an ODS file that repeats a filled cell without end is refused', async () => {
  const parts = unzipSync(odsOf([['a']]))
  const content = Buffer.from(parts['content.xml']).toString()
  for (const [element, what] of [
    ['cell', 'columns'],
    ['row', 'rows'],
  ]) {
    const repeated = content.replace(
      `<table:table-${element}>`,
      `<table:table-${element} table:number-${what}-repeated="900000000">`,
    )
    await expect(
      read('a.ods', zipSync({ ...parts, 'content.xml': Buffer.from(repeated) }, { level: 0 })),
    ).rejects.toThrow('20,000,000 cells')
  }
})

const endless = (name: string, start: string, filler: string): ByteSource => ({
  name,
  async *chunks() {
    yield Buffer.from(start)
    for (const chunk = Buffer.from(filler.repeat(2 ** 22 / filler.length)); ;) yield chunk
  },
})

test.each([
  ['a.jsonl', '{"text":"a"}\n{"text":"', 'word '],
  ['a.xml', '<PubmedArticleSet><PubmedArticle>', 'word '],
  ['a.ris', 'TY  - JOUR\nAB  - ', `${'word '.repeat(50)}\n`],
  ['a.bib', '@misc{a,title={', `${'word '.repeat(50)}\n`],
  ['a.txt', 'word', ' word'],
  ['proquest.txt', 'Document 1 of 1\nTitle: A\nAbstract: ', `${'word '.repeat(50)}\n`],
  ['scopus.txt', 'Scopus\nEXPORT DATE: today\n\nA\n(2020) Zoo\nABSTRACT: ', `${'word '.repeat(50)}\n`],
  ['abstracts.txt', `${pubmedAbstracts}\n3. Zoo.\n\n`, `${'word '.repeat(50)}\n`],
])('a record without end in %s is refused', (name, start, filler) =>
  expect(readSource(endless(name, start, filler))).rejects.toThrow(/limit of 32 MB/),
)

test('a quotation mark that swallows a whole large table is refused', () =>
  expect(read('a.csv', `title,text\nA,"${'a,b\n'.repeat(110_000)}`)).rejects.toThrow(
    /line 2: a quotation mark/,
  ))

test('a workbook that would unzip past the limit is refused unopened', async () => {
  const zip = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(2 ** 20) }, { level: 0 }))
  zip.writeUInt32LE(2 ** 29, zip.indexOf('PK\x01\x02') + 24)
  await expect(read('a.xlsx', zip)).rejects.toThrow(/more than 400 MB/)
})

test('a workbook with a cell in its far corner is refused', async () => {
  const zip = zipSync({
    'xl/worksheets/sheet1.xml': Buffer.from('<row r="900000"><c r="XFD900000"><v>1</v></c></row>'),
  })
  await expect(read('a.xlsx', zip)).rejects.toThrow(/20,000,000 cells/)
})

test('entities that a file declares are never expanded or fetched', async () => {
  const doctype =
    '<!DOCTYPE PubmedArticleSet [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>\n<PubmedArticleSet>'
  const xml = pubmedSet(pubmedArticle(1, '<AbstractText>&b;</AbstractText>')).replace(
    '<PubmedArticleSet>',
    doctype,
  )
  expect(await read('a.xml', xml)).toMatchObject({
    documents: [],
    skipped: [{ reason: expect.stringMatching(/entity/) }],
  })
})

test('deep nesting is read without recursion, or refused at the limit', async () => {
  const nested = (open: string, inner: string, close: string) =>
    open.repeat(50_000) + inner + close.repeat(50_000)
  const files = [
    ['a.jsonl', `{"title":"A","tags":${nested('[', '', ']')}}`],
    ['a.json', `[{"title":"A","data":${nested('{"data":', '1', '}')}}]`],
    ['a.bib', `@misc{a,title=${nested('{', 'A', '}')}}`],
  ]
  for (const [name, content] of files)
    expect((await read(name, content)).documents).toMatchObject([{ title: 'A' }])
  await expect(read('a.xml', `<xml><records><record>${nested('<a>', '', '</a>')}`)).rejects.toThrow(
    '1,000 deep',
  )
})

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/node'
import type { Document } from '@core/corpus/document'
import { forEachBatch, sampleCorpus } from '@core/corpus/read-documents'
import { describeReport } from '@core/corpus/report'
import { readTables } from '@core/io/table'
import { runJob } from '@core/jobs'
import { fileAt, hostContext } from '../../support/host'
import { sourceOf } from '../../support/sources'
import { exportFiles, pubmedArticle, pubmedSet } from './exports'
import { read, readSource } from './reading'

const folder = mkdtempSync(join(tmpdir(), 'espalier-corpus-'))
afterAll(() => rmSync(folder, { recursive: true }))

function stored(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content)
  return { file: fileAt(join(folder, name)) }
}

const ris = (...fields: string[]) => `TY  - JOUR\n${fields.join('\n')}\nER  -\n`
const first = async (...input: Parameters<typeof read>) => (await read(...input)).documents[0]

test.each([
  ['pubmed.xml', { authors: 'Lee', source: 'Zoo' }],
  ['scopus.csv', { authors: 'Lee, A.', source: 'Zoo' }],
  ['savedrecs.txt', { authors: 'Lee, A' }],
  ['endnote.xml', { source: 'Zoo' }],
])('%s gives its citation', async (name, citation) =>
  expect(await first(name, exportFiles.find((file) => file.name === name)!.content)).toMatchObject(citation),
)

test("Python's NaN is an empty field", async () =>
  expect(await first('a.jsonl', '{"title": "A \\"NaN\\" bread", "abstract": NaN}\n')).toMatchObject({
    title: 'A "NaN" bread',
    text: '',
  }))

test.each([
  [
    'europe-pmc.json',
    '{"resultList":{"result":[{"title":"A","abstractText":"<h4>Aim</h4><abbrev>B</abbrev>","keywordList":{"keyword":["c"]}}]}}',
  ],
  ['zotero.json', '{"items":[{"key":"K","data":{"title":"A","abstractNote":"B","tags":[{"tag":"c"}]}}]}'],
  [
    'datacite.json',
    '{"data":{"attributes":{"titles":[{"title":"A"}],"descriptions":[{"description":"B"}],"subjects":[{"subject":"c"}]}}}',
  ],
  ['refworks.tsv', 'RT\tT1\tAB\tK1\nJournal\tA\tB\tc\n'],
  [
    'ebsco.txt',
    'Record: 1\nTitle:\tA\nSubject Terms:\t*c\n*c\nAbstract:\tB [ABSTRACT FROM AUTHOR]\nCopyright of Zoo is theirs.\nISSN:\t1\n',
  ],
  ['odd.bib', '@misc{a,b,c,\n% note\n title={A}, abstract={B}, keywords={c}}'],
])('%s gives its title, text and keywords', async (name, content) =>
  expect((await read(name, content)).documents).toMatchObject([{ title: 'A', text: 'B', tags: ['c'] }]),
)

test('a BibTeX key may hold commas', async () =>
  expect(
    await first('a.bib', '@book{Zoo,Ulm:1990,\n title={Otters}, author={Lee, A. and Kim, B.}}'),
  ).toMatchObject({ id: 'Zoo,Ulm:1990', title: 'Otters', authors: 'Lee, A.; Kim, B.' }))

describe('what a database added is taken out, and reported', () => {
  test.each([
    ['<p>Otters swim.</p><p>They dive.</p>', 'Markup'],
    [
      '&amp;lt;p&amp;gt;Otters &amp;lt;b&amp;gt;swim&amp;lt;/b&amp;gt;. They dive.&amp;lt;/p&amp;gt;',
      'Markup',
    ],
    [
      'Otters swim.<br/>They <inline-formula><tex-math notation="LaTeX">$x^2$</tex-math></inline-formula> dive.',
      'Markup',
    ],
    ['<jats:sec><jats:title>Aim</jats:title><jats:p>Otters swim. They dive.</jats:p></jats:sec>', 'Markup'],
    [
      'Otters swim. They dive. [ABSTRACT FROM PUBLISHER] Copyright of Zoo is the property of Zoo Inc. and its content may not be copied. Users may print it.',
      "A publisher's notice",
    ],
  ])('%s', async (abstract, cut) =>
    expect(await read('a.ris', ris(`AB  - ${abstract}`))).toMatchObject({
      documents: [{ text: 'Otters swim. They dive.' }],
      cuts: [cut],
    }),
  )

  test.each([
    'The <p> element holds a paragraph, and a < b > c.',
    'It is old. Copyright 1976 Act Applies. Courts differ.',
    'The words All rights reserved. They have no force.',
    'We list them. (c) 2019 Directive On Markets.',
    'We read the form. This work is licensed under strict terms, it says.',
  ])("but not a user's own words: %s", async (text) =>
    expect(await read('a.csv', `title,text\nA,"${text}"\n`)).toMatchObject({
      documents: [{ text }],
      cuts: [],
    }),
  )

  test('a keyword loses a qualifier, and no other slash', async () => {
    const keywords = [
      '*Neoplasms/drug therapy',
      'ischemia/reperfusion injury',
      'Liver/*blood/surgery',
      'Sex/drug use',
      'No keywords available',
    ]
    expect((await first('a.ris', ris('TI  - A', ...keywords.map((each) => `KW  - ${each}`)))).tags).toEqual([
      'Neoplasms',
      'ischemia/reperfusion injury',
      'Liver',
      'Sex/drug use',
    ])
  })
})

describe('duplicates', () => {
  async function documentsOf(files: ReturnType<typeof stored>[], held: number) {
    const documents: Document[] = []
    const report = await forEachBatch(
      { files },
      hostContext(),
      held,
      (batch) => void documents.push(...batch),
    )
    return { documents, lines: describeReport(report).join('\n') }
  }

  test.each([0, 1e6])('give their keywords to the copy that stays, holding %i characters', async (held) => {
    const files = [
      stored('one.ris', ris('TI  - Otters', 'DO  - 10.1000/1', 'KW  - rivers', 'KW  - Fur')),
      stored('two.ris', ris('TI  - Otters', 'DO  - 10.1000/1', 'AB  - They swim.', 'KW  - fur')),
    ]
    const expected = [{ text: 'They swim.', tags: ['fur', 'rivers'] }]
    expect((await documentsOf(files, held)).documents).toMatchObject(expected)
    expect((await sampleCorpus({ files }, hostContext(), 1e6)).documents).toMatchObject(expected)
  })

  const opening =
    'This report covers the work of the northern team in the period, as the council requires of it. '.repeat(
      2,
    )
  const report = (text: string) =>
    ris(
      'TI  - Annual report of the society',
      'AU  - Lee',
      'JO  - Zoo',
      'PY  - 2020',
      `AB  - ${opening}${text}`,
    )
  test.each([
    [
      report('Otters rose by ten in the north and west.') +
        report('Seals fell sharply along our coast after March.'),
      2,
    ],
    [report('Otters rose by ten in the north and west. '.repeat(5)) + report('Otters rose…'), 1],
    [
      ['I', 'II', '2']
        .map((part) => ris(`TI  - Otters of the northern rivers, part ${part}`, 'DO  - 10.1000/1'))
        .join(''),
      2,
    ],
    [
      ['Zoo', 'Botany'].map((journal) => ris('TI  - Editorial', 'PY  - 2020', `JO  - ${journal}`)).join(''),
      2,
    ],
    [['C++', 'C#'].map((text) => ris('TI  - Skill', 'PY  - 2020', `AB  - ${text}`)).join(''), 2],
  ])('are told from records that only begin alike (%#)', async (content, count) =>
    expect((await documentsOf([stored('alike.ris', content)], 0)).documents).toHaveLength(count),
  )

  test("PubMed's updates revise and withdraw citations, in whichever order they are given", async () => {
    const article = (pmid: number, text: string, year: number) =>
      pubmedArticle(pmid, `<AbstractText>${text}</AbstractText>`).replace('2023', String(year))
    const base = stored(
      'base.xml',
      pubmedSet(article(1, 'A long and wrong abstract.', 2021) + article(2, 'Gone.', 2021)),
    )
    const update = stored(
      'update.xml',
      pubmedSet(`${article(1, 'Right.', 2022)}<DeleteCitation><PMID Version="1">2</PMID></DeleteCitation>`),
    )
    for (const files of [
      [base, update],
      [update, base],
    ]) {
      const { documents, lines } = await documentsOf(files, 0)
      expect(documents.map(({ text }) => text)).toEqual(['Right.'])
      expect(lines).toContain('update.xml: It withdraws 1 citation')
    }
  })

  test.each([
    [[], ['Second.']],
    [[1], ['Second.']],
    [[2], ['First.']],
    [[1, 2], []],
  ])('withdrawing the versions %j of a PMID leaves %j', async (versions, left) => {
    const pmid = (version: number) => `<PMID Version="${version}">7</PMID>`
    const articles = ['Second.', 'First.'].map((text, at) =>
      pubmedArticle(7, `<AbstractText>${text}</AbstractText>`).replace(/<PMID.*?<\/PMID>/, pmid(2 - at)),
    )
    const update = pubmedSet(`<DeleteCitation>${versions.map(pmid).join('')}</DeleteCitation>`)
    const files = [stored('versions.xml', pubmedSet(articles.join(''))), stored('deletions.xml', update)]
    expect((await documentsOf(files, 0)).documents.map(({ text }) => text)).toEqual(left)
  })
})

describe('a workbook', () => {
  const workbook = writeWorkbook([
    { sheet: 'About', data: [['Exported today']] },
    {
      sheet: '2020',
      data: [
        ['Title', 'Cited'],
        ['Otters', 2],
        ['Seals', 3],
        ['Total', 5],
      ],
    },
    { sheet: 'Blank', data: [[null]] },
    {
      sheet: '2021',
      data: [
        ['Abstract', 'Title'],
        ['They dig.', 'Badgers'],
      ],
    },
  ]).toBuffer()
  const leftOut = [
    expect.stringContaining('"About" was left out'),
    expect.stringContaining('Row 4 of the sheet "2020"'),
  ]

  test('gives the documents of every sheet, and names what it leaves out', async () => {
    const { documents, notes } = await read('a.xlsx', await workbook)
    expect(documents.map(({ id, title }) => `${id} ${title}`)).toEqual([
      'a.xlsx, 2020:2 Otters',
      'a.xlsx, 2020:3 Seals',
      'a.xlsx, 2021:2 Badgers',
    ])
    expect(notes).toEqual([
      'Read the sheets "2020", "2021".',
      leftOut[0],
      'These columns of the sheet "2020" were not read: "Cited".',
      leftOut[1],
    ])
  })

  test('gives other readers a table a sheet', async () => {
    const { tables, notes } = await readTables(sourceOf('a.xlsx', await workbook), (keys) =>
      keys.includes('title'),
    )
    expect(tables.map(({ sheet, rows }) => [sheet, rows.length])).toEqual([
      ['2020', 2],
      ['2021', 1],
    ])
    expect(notes).toEqual(leftOut)
  })
})

describe('a named encoding', () => {
  const western = Buffer.from('title,text\nSj\xf6gren\x92s,\x80 5\n', 'latin1')

  test('is used wherever the chunks end, and never overrules a byte-order mark', async () => {
    expect(await first('a.csv', western, { encoding: 'windows-1252' })).toMatchObject({
      title: 'Sjögren’s',
      text: '€ 5',
    })
    const japanese = Buffer.concat([
      Buffer.from('title\n'),
      ...Array(9000).fill(Buffer.from('94928c8c8b850a', 'hex')),
    ])
    const { documents } = await readSource(sourceOf('a.csv', japanese, 997), { encoding: 'shift_jis' })
    expect(new Set(documents.map(({ title }) => title))).toEqual(new Set(['白血球']))
    expect(await first('a.csv', '\ufefftitle\nSjögren\n', { encoding: 'windows-1252' })).toMatchObject({
      title: 'Sjögren',
    })
    await expect(read('a.csv', western, { encoding: 'ansi' })).rejects.toThrow('"ansi" is no encoding')
  })

  test('is asked for by the preview, which then shows the records and columns', async () => {
    const source = stored('excel.csv', western)
    expect((await runJob('previewFile', source, hostContext())).failure?.remedy).toBe('choose encoding')
    expect(await runJob('previewFile', { ...source, encoding: 'windows-1252' }, hostContext())).toMatchObject(
      {
        documents: [{ title: 'Sjögren’s' }],
        columns: [{ role: 'title' }, { role: 'text', example: '€ 5' }],
      },
    )
  })
})

test('a PDF whose font names a Japanese character map gives its text', async () =>
  expect((await first('a.pdf', readFileSync(join(__dirname, 'japanese.pdf')))).text).toBe('白血球'))

test.each([
  ['The $\\alpha$-helix, CO$_2$ and $k$-means.', 'The α-helix, CO2 and k-means.'],
  ['In \\textit{E. coli} at \\(5 \\times 10^3\\) and $\\mathrm{H}_2$.', 'In E. coli at 5 × 103 and H2.'],
  ['From $5 to $10, or US$3-US$4.'],
  ['Set $HOME/$USER_1 in C:\\temp.'],
  ['It takes $\\frac{a}{b}$ steps.'],
])('TeX in an abstract becomes text only where that is safe: %s', async (written, plain = written) =>
  expect((await first('a.ris', ris('TI  - Otters', `AB  - ${written}`))).text).toBe(plain),
)

test('JSON Lines may end their lines with carriage returns alone', async () =>
  expect((await first('a.jsonl', '{"text":"Otters swim."}\r{"text":"Owls fly."}\r')).text).toBe(
    'Otters swim.',
  ))

test('JSON Lines lose the colour codes of a terminal', async () =>
  expect((await first('a.jsonl', JSON.stringify({ text: '\x1b[31mOtters\x1b[0m swim.' }))).text).toBe(
    'Otters swim.',
  ))

test.each([
  ['a.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Excel 97–2003.*Save it as XLSX/],
  ['a.doc', '{\\rtf1\\ansi Otters swim.\\par}', /Rich Text Format.*DOCX/],
  ['a.xml', '<?xml version="1.0"?>\n<feed xmlns="http://www.w3.org/2005/Atom"></feed>', /Atom feed.*RIS/],
  [
    'a.txt',
    'Otters return\nLength: 2 words\nBody\nThey swim.\nLoad-Date: May 1\nEnd of Document\n',
    /Nexis.*DOCX/,
  ],
])('%s is refused with its format, and what to save it as', (name, content, message) =>
  expect(read(name, content)).rejects.toThrow(message),
)

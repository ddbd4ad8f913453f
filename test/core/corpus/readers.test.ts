import { describe, expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/node'
import { sourceOf } from '../../support/sources'
import { exportFiles, paper, pdfOf, pubmedArticle, pubmedSet } from './exports'
import { read, readSource } from './reading'

const titlesIn = async (name: string, content: string) => {
  const { documents, skipped } = await read(name, content)
  return { titles: documents.map(({ title }) => title), lines: skipped.map(({ line }) => line) }
}

describe.each(exportFiles)('$name', ({ name, format, content }) => {
  const expected = { format, documents: [paper], skipped: [] }

  test('gives the paper, whatever the file is called', async () => {
    expect(await read(name, content)).toMatchObject(expected)
    expect(await read('download.txt', content)).toMatchObject(expected)
  })

  test('reads the same with a byte-order mark, in UTF-16 and with Windows line ends', async () => {
    const windows = `\ufeff${content.replaceAll('\n', '\r\n')}`
    for (const bytes of [
      Buffer.from(windows),
      Buffer.from(windows, 'utf16le'),
      Buffer.from(windows, 'utf16le').swap16(),
    ]) {
      expect(await read(name, bytes)).toMatchObject(expected)
    }
  })
})

test.each([
  'pubmed.xml',
  'pubmed.nbib',
  'scopus.ris',
  'scopus.bib',
  'zotero.csv',
  'works.json',
  'works.jsonl',
])('where the chunks of %s end makes no difference', async (name) => {
  const content = exportFiles
    .find((file) => file.name === name)!
    .content.replaceAll('\n', '\r\n')
    .repeat(500)
  const whole = await read(name, content)
  expect(whole.documents).toHaveLength(500)
  expect(await readSource(sourceOf(name, content, 997))).toEqual(whole)
})

test('Windows-1252 is refused by name, not garbled', async () => {
  await expect(read('excel.csv', Buffer.from('title,text\nSjögren,dry\n', 'latin1'))).rejects.toThrow(
    /excel\.csv.*Windows-1252/,
  )
})

describe('one broken record leaves the others, and is listed by its line', () => {
  test.each([
    ['a.jsonl', '{"title":"A"}\n{"title":"B\n\n{"title":"C"}\n', 2],
    ['a.jsonl', '{"title":\n{"title":"A"}\n{"title":"C"}\n', 1],
    ['a.json', '[\n{"title":"A"},\n{"title": B},\n{"title":"C"}]', 3],
    ['a.bib', '@misc{a,title={A}}\n@misc{b,title={B,\nyear=1}\n@misc{c,title={C}}', 2],
    ['a.ris', 'TY  - JOUR\nTI  - A\nER  -\nTY  - JOUR\nER  -\nTY  - JOUR\nTI  - C\nER  -\n', 4],
    ['a.ris', 'TY  - JOUR\nTI  - A\nTY  - JOUR\nTI  - C\nER  -\nTY  - JOUR\nTI  - cut sh', 6],
    ['a.csv', 'title,text\nA,"two\nlines"\nB,one,too many\nC,c\n', 4],
    ['a.csv', 'title,text\nA,a\nB,"never closed\nC,c\n', 3],
    ['a.csv', 'title,text\nA,a\nB,"never closed\nC,"c"\n', 3],
    ['a.csv', 'title,text\n"A","a"\n"B,"b"\n"C","c"\n', 3],
  ])('%s: %j', async (name, content, line) => {
    expect(await titlesIn(name, content)).toEqual({ titles: ['A', 'C'], lines: [line] })
  })

  test('PubMed XML', async () => {
    const broken = pubmedArticle(2, '<AbstractText>a <i>b</AbstractText>')
    const xml = pubmedSet(pubmedArticle(1) + broken + pubmedArticle(3) + pubmedArticle(4)).slice(0, -300)
    const { documents, skipped } = await read('a.xml', xml)
    expect(documents.map(({ pmid }) => pmid)).toEqual(['1', '3'])
    expect(skipped).toMatchObject([
      { line: 15, reason: expect.stringMatching(/damaged/) },
      { line: 39, reason: expect.stringMatching(/cut short/) },
    ])
  })
})

test('an indented MEDLINE line continues its field, even if it looks like a tag', async () => {
  const { documents } = await read(
    'a.txt',
    'PMID- 1\nAB  - Levels of\n      AU  - rich elements in\n      SAMD9L-associated disease.\n',
  )
  expect(documents[0].text).toBe('Levels of AU  - rich elements in SAMD9L-associated disease.')
})

test('PubMed keeps every section and all inner markup, and reads books', async () => {
  const sections =
    '<AbstractText Label="AIM">CO<sub>2</sub> &lt; 5.</AbstractText><AbstractText Label="END">Done.</AbstractText>'
  const book =
    '<PubmedBookArticle><BookDocument><PMID>8</PMID><Book><BookTitle book="x">Otter care</BookTitle></Book></BookDocument></PubmedBookArticle>'
  const { documents } = await read('a.xml', pubmedSet(pubmedArticle(7, sections) + book))
  expect(documents).toMatchObject([
    { id: '7', text: 'CO2 < 5.\nDone.' },
    { id: '8', title: 'Otter care' },
  ])
})

test('a placeholder is no abstract', async () => {
  const { documents } = await read('a.csv', 'Title,Abstract\nOtters,[No abstract available]\n')
  expect(documents).toMatchObject([{ title: 'Otters', text: '' }])
})

test('a workbook is read from the first sheet that has a header', async () => {
  const sheets = [
    { sheet: 'About', data: [['Exported today']] },
    {
      sheet: 'Papers',
      data: [['My papers'], [null], ['Title', 'Abstract', 'Year'], ['Otters', 'They swim.', 2020]],
    },
  ]
  const { documents } = await read('a.xlsx', await writeWorkbook(sheets).toBuffer())
  expect(documents).toMatchObject([{ id: 'a.xlsx:4', title: 'Otters', text: 'They swim.', year: 2020 }])
})

describe.each([
  ['a.csv', 'nr,blurb,topics\n1,They swim.,"otters, rivers"\n'],
  ['a.jsonl', '{"nr":1,"blurb":"They swim.","topics":["otters","rivers"]}\n'],
])('unknown columns in %s', (name, content) => {
  test('are listed, not guessed', () =>
    expect(read(name, content)).rejects.toThrow('"nr", "blurb", "topics"'))

  test('are read as chosen', async () => {
    const { documents } = await read(name, content, {
      columns: { id: 'nr', text: ['Blurb'], tags: ['topics'] },
    })
    expect(documents).toEqual([{ id: '1', title: '', text: 'They swim.', tags: ['otters', 'rivers'] }])
    await expect(read(name, content, { columns: { text: ['blurp'] } })).rejects.toThrow('no column "blurp"')
  })
})

describe('plain text', () => {
  const lines = 'Otters swim, dive, and play.\n\nTitle, text, and tags were read.\n'
  const textsIn = async (...input: Parameters<typeof read>) =>
    (await read(...input)).documents.map(({ text }) => text)

  test('holds a document a line', async () => {
    expect(await textsIn('a.txt', lines)).toEqual([
      'Otters swim, dive, and play.',
      'Title, text, and tags were read.',
    ])
  })

  test('is one document in a folder, when it is wrapped, or when the user says so', async () => {
    expect(await textsIn('notes/a.txt', lines)).toHaveLength(1)
    expect(await textsIn('a.txt', lines, { perLine: false })).toHaveLength(1)
    const wrapped =
      'The otter lives by rivers and eats fish. It is a member of the weasel\nfamily and has a thick coat that keeps it warm in the water during\nthe winter.\n'
    expect(await textsIn('a.txt', wrapped)).toEqual([wrapped.trim().replaceAll('\n', ' ')])
  })
})

test('Markdown gives its prose, title and tags', async () => {
  const page =
    '---\ntags: [otters, rivers]\n---\n# Otters\n\nThey **swim** in\n[rivers](https://example.org).\n\n```js\ncode()\n```\n'
  expect((await read('a.md', page)).documents).toEqual([
    { id: 'a.md', title: 'Otters', text: 'They swim in rivers.', tags: ['otters', 'rivers'] },
  ])
})

test('a PDF gives its text, with broken words joined and without its references', async () => {
  const pdf = pdfOf([
    ['Otters live in fresh-', 'water and in the sea, where they hunt for fish.'],
    ['References', 'Lee 2020.'],
  ])
  expect((await read('a.pdf', pdf)).documents[0].text).toBe(
    'Otters live in freshwater and in the sea, where they hunt for fish.',
  )
})

test.each([
  ['scan.pdf', pdfOf([[]]), /no text/],
  ['cut.pdf', '%PDF-1.4\n1 0 obj', /damaged/],
  ['photo.png', '\x89PNG\0\0', /not a text file/],
  ['old.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Save it as XLSX/],
  ['all.zip', 'PK\x03\x04 and so on', /unpack/],
  ['empty.csv', '\n', /empty/],
  ['header.csv', 'title,abstract\n', /no documents/],
  ['none.xml', pubmedSet(''), /no documents/],
  ['pizza.owl', '<?xml version="1.0"?><rdf:RDF/>', /taxonomy/],
  ['links.csv', 'child,parent\notter,mammal\n', /taxonomy/],
  ['page.html', '<!DOCTYPE html><html></html>', /HTML/],
  ['embase.csv', '"TITLE","Otters"\n"ABSTRACT","They swim."\n', /by column/],
  ['bad.ris', 'nothing like it\n', /damaged/],
])(
  '%s is refused with its name and the cause, but only skipped in a folder',
  async (name, content, cause) => {
    await expect(read(name, content)).rejects.toThrow(new RegExp(`^${name}.*${cause.source}`))
    expect((await read(`papers/${name}`, content)).skipped).toMatchObject([
      { file: `papers/${name}`, reason: expect.stringMatching(cause) },
    ])
  },
)

test.each(['\r', '\r\n', '  \n'])('front matter is found in Markdown whose lines end in %j', async (end) => {
  const page = ['---', 'title: Otters', '---', 'They swim.'].join(end)
  expect((await read('a.md', page)).documents).toMatchObject([{ title: 'Otters', text: 'They swim.' }])
})

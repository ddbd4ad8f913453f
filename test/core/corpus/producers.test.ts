import { expect, test } from 'vitest'
import { docxOf, odtOf } from '../../support/office'
import { nodesOf, shapes } from '../formats/shapes'
import { pdfOf } from './exports'
import { papersOf, producers } from './producers'
import { read } from './reading'

const papers = papersOf(3)
const readAs = (name: string) => read(name, producers[name](papers))

test.each(Object.keys(producers))('%s gives each record whole', async (name) => {
  const { documents, skipped } = await readAs(name)
  expect(documents).toMatchObject(
    papers.map(({ title, text, tags }) => (name === 'summary.txt' ? { title } : { title, text, tags })),
  )
  expect(skipped).toEqual([])
})

test.each(['scopus.txt', 'ieee.txt', 'sciencedirect.txt', 'summary.txt'])(
  '%s gives its citation',
  async (name) =>
    expect((await readAs(name)).documents[1]).toMatchObject({
      authors: expect.stringContaining('Lee'),
      source: 'Zoo',
      year: 2021,
      doi: '10.1000/z.2',
    }),
)

test('records that have run together are skipped, and not merged', async () => {
  const joined = (producers['scopus.txt'](papers) as string).replace('SOURCE: Scopus\n\n', 'SOURCE: Scopus\n')
  expect(await read('a.txt', joined)).toMatchObject({
    documents: [{}],
    skipped: [{ reason: /run together/ }],
  })
})

test.each([
  ['a.docx', docxOf],
  ['a.odt', odtOf],
])('%s gives its paragraphs', async (name, write) =>
  expect((await read(name, write(['Otters swim.', 'Seals bask.']))).documents).toMatchObject([
    { text: 'Otters swim.\nSeals bask.' },
  ]),
)

test('a PDF may have bytes before its signature, and keeps the appendix after its references', async () => {
  const pdf = pdfOf([
    [
      'Otters swim in the rivers of the north, and in its lakes.',
      'References',
      'Lee 2020.',
      'Appendix A',
      'Seals.',
    ],
  ])
  expect((await read('a.pdf', `\r\n${pdf}`)).documents[0].text).toMatch(/lakes\.\nAppendix A\nSeals\.$/)
})

test('a line of an abstract that looks like a tag stays in it', async () => {
  const { documents } = await read('a.ris', 'TY  - JOUR\nAB  - One.\nUK - based work agrees.\nER  -\n')
  expect(documents[0].text).toBe('One. UK - based work agrees.')
})

test.each([
  ['a.jsonl', '{"title":"A","story":"Otters swim."}\n', 'These fields were not read: "story".'],
  ['a.csv', 'My papers\nTitle,Year\nA,2020\n', 'Left out 1 row above the header: "My papers".'],
  ['a.csv', 'Title;Year\nA;1\nB;2\nGesamtergebnis;3\n', 'Row 4 was left out, since it holds the totals.'],
  ['a.csv', 'Title,Year\nA,1\nTotal,\n', expect.stringContaining('Row 3, "Total", was read like any other')],
])('the report names what was left out or kept in doubt (%#)', async (name, content, note) =>
  expect((await read(name, content)).notes).toEqual([note]),
)

test.each(['outliner.opml', 'mind-map.mm', 'thesaurus.txt', 'keys.yaml', 'own-id.csv'])(
  '%s is offered as a taxonomy, and gives no documents',
  (name) =>
    expect(read(name, shapes[name](nodesOf(5)))).rejects.toMatchObject({ remedy: 'open as taxonomy' }),
)

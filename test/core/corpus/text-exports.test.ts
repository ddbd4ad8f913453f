import { describe, expect, test } from 'vitest'
import { pubmedAbstracts } from './exports'
import { read } from './reading'

const first = async (...input: Parameters<typeof read>) => (await read(...input)).documents[0]

describe('text exports', () => {
  test("PubMed's abstracts give a document a record, without what is said about them", async () => {
    expect((await read('abstract.txt', pubmedAbstracts)).documents).toMatchObject([
      {
        id: '7',
        title: '[Sjögren syndrome in otters].',
        authors: 'Lee A, van Kim BC',
        source: 'Zoo',
        year: 2020,
        doi: '10.1000/otter.1',
        text: 'AIM: To count 2. dry eyes.\nRESULTS: Many.',
      },
      { id: '8', title: 'On dry eyes.', text: '' },
    ])
    expect((await read('cut.txt', pubmedAbstracts.slice(0, -9))).skipped).toHaveLength(1)
  })

  test('a full text keeps its paragraphs, whatever they begin with', async () => {
    const news =
      'Document 1 of 1\n\nOtters: back in town\n\nFull text: They swam.\n\nShe said: look.\n\nThey left.\n\nCopyright: Gazette\n'
    expect(await first('a.txt', news)).toMatchObject({
      title: 'Otters: back in town',
      text: 'They swam.\nShe said: look.\nThey left.',
    })
  })

  test('a body below the labelled fields is text', async () =>
    expect(
      await first('a.txt', 'Record 1\nTitle: Otters\nDesk: News\n\nThey swim.\n\nThey dive.\n'),
    ).toMatchObject({ title: 'Otters', text: 'They swim.\nThey dive.' }))

  test('without borders, a record begins where the first label comes again', async () => {
    const { documents } = await read('a.txt', 'Title: A\nAbstract: One.\n\nTitle: B\nAbstract: Two.\n')
    expect(documents.map(({ title, text }) => title + text)).toEqual(['AOne.', 'BTwo.'])
  })

  test.each([
    '1: Lee A. Otters. Zoo.\n2020;1:1. PMID: 7.\n\n2: Kim B. Seals. Zoo.\n2021;1:1. PMID: 8.\n',
    'Lee A.\nOtters\nABSTRACT: They swim.\nSOURCE: Scopus\n\nKim B.\nSeals\nABSTRACT: They bask.\nSOURCE: Scopus\n',
    'Otters\nBody\nThey swim.\nEnd of Document\nSeals\nBody\nThey bask.\nEnd of Document\n',
    'Lee A.\nOtters\nABSTRACT: They swim.\nSOURCE: Scopus\n',
    '1: Lee A. Otters. PMID: 7.\n2: Kim B. Seals. PMID: 8.\n',
    'HD - Otters\nTD - They swim.\n\nHD - Seals\nTD - They bask.\n',
  ])('an unknown layout is not taken for a document a line, unless the user says so: %j', async (content) => {
    await expect(read('a.txt', content)).rejects.toThrow('a.txt seems to be an export')
    expect((await read('a.txt', content, { format: 'lines' })).documents).toHaveLength(
      content.match(/.+/g)!.length,
    )
  })

  test.each(['Ann: Hello.\nBob: Hello.\n', 'AB: Hello.\nCD: Hello.\n', 'BACKGROUND: One.\nAIM: Two.\n'])(
    'lines that only begin alike are documents: %j',
    async (content) => expect((await read('a.txt', content.repeat(2))).documents).toHaveLength(4),
  )
})

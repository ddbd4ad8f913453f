import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Document } from '@core/corpus/document'
import { duplicateKeys, findDuplicates } from '@core/corpus/duplicates'

/** Each document is a batch of its own, as if from another file. */
function kept(...fields: Partial<Document>[]) {
  const documents = fields.map((own): Document => ({
    id: 'same',
    title: '',
    text: '',
    tags: ['same'],
    ...own,
  }))
  return findDuplicates(documents.map((each) => duplicateKeys([each]))).flatMap((dropped, at) =>
    dropped.length ? [] : at,
  )
}

const titled = { title: 'Otters', year: 2020 }

test('the fuller copy stays, and of equals the first', () => {
  expect(kept({ doi: 'a' }, { doi: 'a', text: 'An abstract.' }, { pmid: '1' }, { pmid: '1' })).toEqual([1, 2])
})

test('titles match whatever their case, accents and punctuation, but only within a year', () => {
  expect(
    kept(
      { title: 'Sjögren: a review.', year: 2020 },
      { title: 'SJOGREN - A REVIEW', year: 2020 },
      { title: 'Sjögren: a review.', year: 2021 },
    ),
  ).toEqual([0, 2])
})

test('conflicting identifiers keep papers of one title apart, even through a copy that has none', () => {
  expect(kept(titled, { ...titled, doi: 'a' }, { ...titled, doi: 'b' })).toEqual([0, 2])
  expect(kept({ ...titled, pmid: '1' }, { ...titled, pmid: '2' })).toEqual([0, 1])
})

test('copies join across kinds of identifier', () => {
  expect(kept({ doi: 'a' }, { pmid: '1', ...titled }, { doi: 'a', pmid: '1' }, titled)).toEqual([0])
})

test('empty fields, tags, IDs and a title alone make no duplicates', () => {
  expect(
    kept(
      { year: 2020 },
      { year: 2020 },
      { title: 'A' },
      { title: 'A' },
      { title: '?', year: 1 },
      { title: '!', year: 1 },
    ),
  ).toHaveLength(6)
})

test('one copy of each DOI stays', () => {
  const property = fc.property(fc.array(fc.nat(60), { maxLength: 200, size: 'max' }), (dois) => {
    expect(kept(...dois.map((doi) => ({ doi: `10.1/${doi}` }))).map((at) => dois[at])).toEqual([
      ...new Set(dois),
    ])
  })
  fc.assert(property, { seed: 1, numRuns: 40 })
})

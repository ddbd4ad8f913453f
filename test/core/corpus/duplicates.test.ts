import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Document } from '@core/corpus/document'
import { duplicateKeys } from '@core/corpus/duplicate-keys'
import { keepersOf } from '@core/corpus/duplicates'

function kept(...fields: Partial<Document>[]) {
  const documents = fields.map((own): Document => ({
    id: 'same',
    title: '',
    text: '',
    tags: ['same'],
    ...own,
  }))
  const keepers = keepersOf(duplicateKeys({ documents }))
  return [...documents.keys()].filter((at) => (keepers[at] ?? at) === at)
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

const abstract =
  'Otters that live by the sea have thicker fur than those of rivers, and they spend much more of the day in grooming it with their paws.'
const named = { title: 'The fur of sea otters', year: 2020, authors: 'Lee A', source: 'Zoo' }

test.each([
  [
    'a shared DOI',
    { doi: 'a', title: 'Moss', text: 'It holds rain.' },
    { doi: 'a', title: 'Moss', text: 'It lifts slates.' },
  ],
  ['a shared PMID', { pmid: '1', text: 'The first passage.' }, { pmid: '1', text: 'The second passage.' }],
  [
    "a book's DOI and no abstracts",
    { doi: 'a', title: 'Moss on slate roofs' },
    { doi: 'a', title: 'Moss on brick walls' },
  ],
  [
    "a book's DOI and its blurb",
    { doi: 'a', title: 'Moss on slate roofs', text: abstract },
    { doi: 'a', title: 'Ferns in wells', text: abstract },
  ],
  ['one template', { ...titled, text: `${abstract} Week 1.` }, { ...titled, text: `${abstract} Week 2.` }],
  [
    'a long title',
    { ...named, text: abstract },
    { ...named, text: 'We count the hairs on a square inch of skin in eleven species.' },
  ],
  [
    'a short title and other authors',
    { ...titled, authors: 'Lee A' },
    { ...titled, authors: 'Kim B', text: abstract },
  ],
])('different records with %s both stay', (_, first, second) => expect(kept(first, second)).toEqual([0, 1]))

test.each([
  ['labels its parts', `BACKGROUND: ${abstract}`],
  ['adds a notice', `${abstract} Published by Zoo Press.`],
  ['spells otherwise', `${abstract.toUpperCase()}..`],
])('a copy from a database that %s is merged', (_, text) => {
  expect(kept({ ...named, text: abstract }, { ...named, text })).toEqual([1])
  expect(kept({ doi: 'a', text: abstract.slice(0, 45) }, { doi: 'a', text })).toEqual([1])
})

test('a true copy is found among thousands of records with one title', () => {
  const reports = Array.from({ length: 5000 }, (_, week) => ({ ...titled, text: `Week ${week}.` }))
  expect(kept(...reports, reports[0])).toHaveLength(5000)
})

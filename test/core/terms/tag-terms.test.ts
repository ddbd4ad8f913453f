import { expect, test } from 'vitest'
import { tagTerms } from '@core/terms/finding/tag-terms'

const termsOf = (...tags: string[]) =>
  tagTerms([{ id: '1', title: '', text: '', tags }]).map(({ term }) => term)

test('an acronym in the middle of a keyword makes no second term', () => {
  const [term, ...others] = termsOf('Peer-to-peer (P2P) trading', 'Peer-to-peer trading', 'P2P trading')
  expect(others).toEqual([])
  expect([term.label, ...term.synonyms]).toEqual(
    expect.arrayContaining(['Peer-to-peer trading', 'P2P trading']),
  )
})

test('Roman numerals in brackets keep keywords apart', () => {
  expect(termsOf('iron (II)', 'iron (III)', 'iron (II) oxide', 'iron (III) oxide')).toHaveLength(4)
})

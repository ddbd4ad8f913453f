import { expect, test } from 'vitest'
import { profileOf, rankMovement } from '@core/evaluation/profile/profile'
import { sketch } from '../../support/sketch'

test('the shape counts standing links, and puts top concepts on floor 1', () => {
  const { shape, concepts } = profileOf(sketch(['b < a', 'c < a', 'd < b', 'd <? c', 'e < a', 'lone <x a']))
  expect(shape).toEqual({
    concepts: 6,
    links: 5,
    tops: 2,
    leaves: 3,
    withSeveralParents: 1,
    meanLeafFloor: 2,
    meanChildren: 5 / 3,
    mostChildren: 3,
    conceptsByFloor: [2, 3, 1],
  })
  expect(concepts[0]).toMatchObject({
    id: 'a',
    values: { floorRank: 1 },
    ranks: { floorRank: 1.5, pageRank: 1, informationContent: 1 },
  })
})

test('Information Content comes from the corpus where there is one', () => {
  const counts = { a: { documentCount: 0 }, b: { documentCount: 10 }, c: { documentCount: 30 } }
  const { fromCorpus, concepts } = profileOf(sketch(['b < a', 'c < a'], counts))
  expect(fromCorpus).toBe(true)
  expect(concepts.map(({ id, values }) => [id, values.informationContent])).toEqual([
    ['a', 0],
    ['c', expect.closeTo(Math.log(4 / 3), 12)],
    ['b', expect.closeTo(Math.log(4), 12)],
  ])
})

test('an empty taxonomy has an empty profile', () => {
  expect(profileOf(sketch([]))).toMatchObject({
    shape: { concepts: 0, tops: 0, conceptsByFloor: [] },
    concepts: [],
  })
})

test('movement is measured among the concepts of both versions', () => {
  const { correlations, concepts, shared } = rankMovement(
    sketch(['b < a', 'c < b', 'd < c']),
    sketch(['a < new', 'c < a', 'b < c', 'd < b']),
  )
  expect(shared).toBe(4)
  // Two neighbours of four change places: 1 − 6 × 2 / 60.
  expect(correlations.floorRank).toBeCloseTo(0.8, 12)
  expect(Object.fromEntries(concepts.map(({ id, places }) => [id, places.floorRank]))).toEqual({
    b: -1,
    c: 1,
  })
})

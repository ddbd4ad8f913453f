import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addPairCounts, PairCounter } from '@core/counts/pair-counts'
import { cosineSimilarities } from '@core/counts/similarity'

const size = 90
const termSets = fc.array(fc.shuffledSubarray([...Array(size).keys()]), { maxLength: 8 })

function pairsOf(sets) {
  const counter = new PairCounter(size)
  for (const set of sets) counter.add({ terms: Int32Array.from(set), count: set.length })
  return counter.finish()
}

test('similarities are the cosines of the document vectors', () => {
  fc.assert(
    fc.property(termSets, (sets) => {
      const both = (a, b) => sets.filter((set) => set.includes(a) && set.includes(b)).length
      const documentCounts = Int32Array.from({ length: size }, (_, term) => both(term, term))
      const { starts, neighbours, weights } = cosineSimilarities({ documentCounts, pairs: pairsOf(sets) })
      for (const term of [0, 41, size - 1]) {
        const others = [...documentCounts.keys()].filter((other) => other !== term && both(term, other) > 0)
        expect([...neighbours.subarray(starts[term], starts[term + 1])]).toEqual(others)
        expect([...weights.subarray(starts[term], starts[term + 1])]).toEqual(
          others.map((other) => both(term, other) / Math.sqrt(documentCounts[term] * documentCounts[other])),
        )
      }
    }),
    { seed: 1, numRuns: 50 },
  )
})

test('parts add up to the whole', () => {
  fc.assert(
    fc.property(fc.array(termSets, { minLength: 1, maxLength: 4 }), (parts) => {
      expect(addPairCounts(parts.map(pairsOf))).toEqual(pairsOf(parts.flat()))
    }),
    { seed: 2, numRuns: 30 },
  )
})

test('nothing is lost when the waiting sets are summed on the way', () => {
  const counter = new PairCounter(2)
  const found = { terms: Int32Array.of(1, 0), count: 2 }
  for (let document = 0; document < 3_000_000; document++) counter.add(found)
  expect([...counter.finish().shared]).toEqual([3_000_000])
})

import { expect, test } from 'vitest'
import { agreements } from '@core/drafting/evidence/signals/agreement'
import { Accumulator } from '@core/drafting/evidence/sparse/accumulator'

const size = 100
/** Each term's one neighbour lies so many places on. */
function family(name, step) {
  const sums = new Accumulator(size)
  return { family: name, neighbours: [sums.tabulate(size, 1, (term) => sums.add((term + step) % size, 1))] }
}

test('the corpus is checked against the names, and not against itself', () => {
  const found = agreements(
    [family('labels', 1), family('patterns', 1), family('context', 7), family('coOccurrence', 7)],
    size,
  )
  expect(found.patternsNeighbours).toBeCloseTo(1, 1)
  expect(found.labelsNeighbours).toBeCloseTo(1, 1)
  expect(found.contextNeighbours).toBeCloseTo(0.2, 1)
  expect(found.coOccurrenceNeighbours).toBeCloseTo(0.2, 1)
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { descending } from '@core/drafting/evidence/numbers'
import { Accumulator } from '@core/drafting/evidence/sparse/accumulator'
import { transpose, vectorAt } from '@core/drafting/evidence/sparse/table'

const width = 40
// Few distinct weights, so that there are ties.
const cells = fc.array(fc.tuple(fc.nat(width - 1), fc.constantFrom(0, 0.25, 0.5, 1, 3)), { size: 'large' })

const entriesOf = ({ ids, weights, start, end }) =>
  Array.from(ids.subarray(start, end), (id, at) => [id, weights[start + at]])

test('an accumulator gives up its heaviest sums, and is then empty', () => {
  const sums = new Accumulator(width)
  fc.assert(
    fc.property(cells, fc.integer({ min: 1, max: width }), fc.nat(width - 1), (added, limit, dropped) => {
      const dense = new Array(width).fill(0)
      for (const [id, weight] of added) {
        sums.add(id, weight)
        if (id !== dropped) dense[id] += weight
      }
      sums.drop(dropped)
      const taken = entriesOf(sums.take(limit))
      const heaviest = (weights) => weights.filter((weight) => weight > 0).sort((a, b) => b - a)
      expect(heaviest(taken.map(([, weight]) => weight))).toEqual(heaviest(dense).slice(0, limit))
      expect([...new Map(taken).keys()].map((id) => [id, dense[id]])).toEqual(taken)
      expect(sums.values).toEqual(new Float32Array(width))
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('transposing twice gives each row back, in order', () => {
  fc.assert(
    fc.property(fc.array(cells, { minLength: 1 }), (rows) => {
      const sums = new Accumulator(width)
      const table = sums.tabulate(rows.length, 9, (row) => rows[row].forEach((cell) => sums.add(...cell)))
      const back = transpose(transpose(table, width), rows.length)
      for (const row of rows.keys())
        expect(entriesOf(vectorAt(back, row))).toEqual(
          entriesOf(vectorAt(table, row)).sort(([a], [b]) => a - b),
        )
    }),
    { seed: 1 },
  )
})

test('short and long lists are ordered alike, with equals in their order', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(9), { maxLength: 150, size: 'max' }), fc.nat(5), (values, from) => {
      const expected = [...values.keys()].slice(from).sort((a, b) => values[b] - values[a])
      expect(descending(values, from)).toEqual(expected)
    }),
    { seed: 1 },
  )
})

import { expect, test } from 'vitest'
import { agreementOf } from '@core/review/agreement'

test('agreement is Krippendorff’s alpha', () => {
  // Four of ten units differ, and 6 of the 20 answers are yes: 1 − 19 · 4 / (6 · 14).
  const verdicts = ['0100000010', '1110010000'].flatMap((marks, reviewer) =>
    [...marks].map((mark, child) => ({ reviewer, child, parent: 'p', answer: mark === '1' ? 'yes' : 'no' })),
  )
  expect(agreementOf(verdicts)).toEqual({ shared: 10, unanimous: 6, alpha: expect.closeTo(0.095, 3) })
})

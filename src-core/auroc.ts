/**
 * The area under the ROC curve: the chance that a right case scores higher than a wrong one, with ties counted
 * half. Null unless there are both. A case may count for a fraction, its `weight`.
 */
export function auroc(cases: Iterable<{ score: number; isRight: boolean; weight?: number }>): number | null {
  const byScore = new Map<number, { right: number; wrong: number }>()
  for (const { score, isRight, weight = 1 } of cases) {
    const tally = byScore.get(score) ?? { right: 0, wrong: 0 }
    tally[isRight ? 'right' : 'wrong'] += weight
    byScore.set(score, tally)
  }
  let right = 0
  let wrong = 0
  let ordered = 0
  for (const [, tally] of [...byScore].sort(([a], [b]) => a - b)) {
    ordered += tally.right * (wrong + tally.wrong / 2)
    right += tally.right
    wrong += tally.wrong
  }
  return right * wrong > 0 ? ordered / (right * wrong) : null
}

import { groupBy } from '../order'
import type { Verdict } from '../taxonomy/verdict'
import { counted, grouped } from '../wording'
import { opposedParent } from './stances'

export interface Agreement {
  /** The links that two or more reviewers answered with a yes or a no. */
  shared: number
  /** Those on which they all said the same. */
  unanimous: number
  /** 1 is full agreement, and 0 no more than chance. Absent when every answer is the same, which leaves it undefined. */
  alpha?: number
}

/**
 * Krippendorff's alpha for nominal data, with links as the units: 1 − (n − 1) Σ y·m / (y + m − 1) / (Y·M), where a
 * link has y yeses and m noes, and all have Y and M, n together. "Unsure" counts as no answer, and a move as a no.
 */
export function agreementOf(verdicts: Iterable<Verdict>): Agreement {
  const answered = [...verdicts].filter(
    (verdict) => verdict.answer === 'yes' || opposedParent(verdict) !== undefined,
  )
  const units = [
    ...groupBy(answered, ({ child, parent }) => JSON.stringify([child, parent])).values(),
  ].filter((unit) => unit.length > 1)
  let [yeses, noes, disagreement, unanimous] = [0, 0, 0, 0]
  for (const unit of units) {
    const yes = unit.filter(({ answer }) => answer === 'yes').length
    const no = unit.length - yes
    yeses += yes
    noes += no
    disagreement += (yes * no) / (unit.length - 1)
    if (yes * no === 0) unanimous++
  }
  const alpha = yeses * noes > 0 ? 1 - ((yeses + noes - 1) * disagreement) / (yeses * noes) : undefined
  return { shared: units.length, unanimous, alpha }
}

export function describeAgreement({ shared, unanimous, alpha }: Agreement): string {
  const figure = alpha === undefined ? '' : ` Krippendorff’s alpha is ${alpha.toFixed(2)}.`
  return `The reviewers agree on ${grouped(unanimous)} of the ${counted(shared, 'link')} that several of them answered.${figure}`
}

import { addTo, normalise } from '../../meaning/vectors'
import type { Subjects } from './subjects'
import { dotsWith, eachDots, highest, seenFrom, spread } from './vector-sums'

/** The chances that a term belongs to each of a few subjects, by their places. */
export type Shares = Map<number, number>

const temperature = 0.07
/** How much a subject's nearest example counts, beside the subject as a whole. */
const exampleWeight = 0.5
/** How far a term's vector is drawn towards its subjects. More suits everyday lists, and less suits narrow ones. */
const pull = 0.5
const longList = 600

/** Each term's subjects. Those that other terms share count for more, which settles whether "Java" is an island. */
export function subjectShares(terms: Float32Array[], subjects: Subjects): Shares[] {
  const every = subjects.vectors.map((_, at) => at)
  if (terms.length <= longList) return sharesAmong(terms, subjects, every, 40)
  // A sample shows which subjects a long list touches, and the other terms are compared with those alone.
  const open = busiest(sharesAmong(spread(terms, 300), subjects, every, 8), 190)
  return sharesAmong(terms, subjects, open, terms.length > 2000 ? 5 : 12)
}

/** Draws a term towards its subjects, so that "hammer" nears "saw" and leaves "hamster". */
export function drawnToSubjects(term: Float32Array, shares: Shares, { vectors }: Subjects): Float32Array {
  const vector = term.slice()
  for (const [subject, share] of shares) if (share > 0.005) addTo(vector, vectors[subject], pull * share)
  return normalise(vector)
}

/** Two rounds of expectation maximisation, in which a term's own vote is left out of the subjects' weights. */
function sharesAmong(terms: Float32Array[], subjects: Subjects, open: number[], each: number): Shares[] {
  const seen = terms.map((term) => seenFrom(subjects.origin, term))
  const likelihoods: number[][][] = []
  const compared = open.map((subject) => subjects.vectors[subject])
  eachDots(seen, compared, (term, cosines) => {
    likelihoods[term] = highest(cosines, each).map((at) => {
      const nearest = Math.max(...dotsWith(seen[term], subjects.examplesOf(open[at])))
      return [open[at], Math.exp((cosines[at] + exampleWeight * (nearest - cosines[at])) / temperature)]
    })
  })
  let shares = likelihoods.map(summingToOne)
  for (let round = 0; round < 2; round++) {
    const totals = totalsOf(shares)
    shares = shares.map((own, term) =>
      summingToOne(
        likelihoods[term].map(([subject, likelihood]) => [
          subject,
          likelihood * (totals.get(subject)! - own.get(subject)! + 0.02),
        ]),
      ),
    )
  }
  return shares
}

function summingToOne(weights: number[][]): Shares {
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0)
  return new Map(weights.map(([subject, weight]) => [subject, weight / total]))
}

export function totalsOf(shares: Shares[]): Shares {
  const totals: Shares = new Map()
  for (const own of shares)
    for (const [subject, share] of own) totals.set(subject, (totals.get(subject) ?? 0) + share)
  return totals
}

export function busiest(shares: Shares[], count: number): number[] {
  return [...totalsOf(shares)]
    .sort((a, b) => b[1] - a[1])
    .slice(0, count)
    .map(([subject]) => subject)
}

import { mean } from 'd3-array'
import { shareUnder, type TermSpace } from './group-evidence'
import { dotsWith, highest } from './vector-sums'

/** What it counts for a subject that it takes in the members, and against it that it takes in other terms, or is broad. */
const weights = { inside: 0.3, outside: 0.6, breadth: 0.035 }
/** One that takes in more subjects than this says little. */
const usefulBreadth = 20
/** Makes up for those gains, which other names cannot have. */
const handicap = 0.08
/** Between these cosines, another subject goes from being a different one to being the same, as "Films" and "Cinema" are. */
const [otherCosine, sameCosine] = [0.6, 0.6 + 0.2]

/** The subjects that might name a group: the nearest to `direction`, narrow and broad, each with what its reach is worth. */
export function namingSubjects(
  space: TermSpace,
  direction: Float32Array,
  members: number[],
  others: number[],
): { subject: number; merit: number }[] {
  const { labels, covered } = space.evidence.subjects
  const cosines = dotsWith(direction, space.subjects)
  const nearest = (count: number, allows: (subject: number) => boolean): number[] =>
    highest(
      cosines.map((cosine, at) => (labels[at] && allows(at) ? cosine : -Infinity)),
      count,
    ).filter((at) => labels[at])
  const near = new Set([...nearest(16, () => true), ...nearest(12, (at) => covered[at].length > 1)])
  const around = highest(cosines, 40)
  const aroundVectors = around.map((at) => space.subjects[at])
  return Array.from(near, (subject) => {
    const reach = new Float32Array(labels.length)
    dotsWith(space.subjects[subject], aroundVectors).forEach((cosine, at) => {
      if (covered[around[at]].length === 1)
        reach[around[at]] = Math.max(0, Math.min(1, (cosine - otherCosine) / (sameCosine - otherCosine)))
    })
    for (const each of covered[subject]) reach[each] = 1
    const under = (row: number): number => shareUnder(space.evidence, row, reach)
    const merit =
      weights.inside * (mean(members, (row) => Math.min(1, under(row) * 1.3)) ?? 0) -
      weights.outside * (mean(others, under) ?? 0) -
      weights.breadth * Math.max(0, Math.log(covered[subject].length / usefulBreadth))
    return { subject, merit: merit - handicap }
  })
}

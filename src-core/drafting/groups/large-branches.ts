import { greatest } from 'd3-array'
import type { Ranking } from '../../taxonomy/ranking'
import type { Decisions } from '../decisions'

/** A top level is of little use if one theme holds more than this share of all terms. */
export const largestShare = 0.38

/** A branch of this many terms is a theme as it stands, and two of them in one group would be most of the list. */
export function themeSize(terms: number): number {
  return Math.max(45, terms / 7)
}

/**
 * Where there is no root, a branch that holds too much of the list gives up its largest part, if that is a theme by
 * itself: "machine learning" then stands beside "artificial intelligence". The link stays its first candidate.
 */
export function withLargeBranchesParted(ranking: Ranking, { accepted }: Decisions): Ranking {
  if ((ranking.root ?? -1) >= 0) return ranking
  const { conceptIds } = ranking
  const parent = ranking.parent.slice()
  const sizes = new Int32Array(parent.length)
  parent.forEach((_, term) => {
    for (let at = term, steps = 0; at >= 0 && steps++ < parent.length; at = parent[at]) sizes[at]++
  })
  const decided = new Set(accepted.map(({ child }) => child))
  const large = conceptIds.flatMap((_, at) => (sizes[at] >= themeSize(parent.length) ? at : []))
  for (const top of large.sort((a, b) => sizes[b] - sizes[a])) {
    while (parent[top] < 0 && sizes[top] > largestShare * parent.length) {
      const parts = large.filter((at) => parent[at] === top && !decided.has(conceptIds[at]))
      const part = greatest(parts, (at) => sizes[at])
      if (part === undefined) break
      parent[part] = -1
      sizes[top] -= sizes[part]
    }
  }
  return { ...ranking, parent }
}

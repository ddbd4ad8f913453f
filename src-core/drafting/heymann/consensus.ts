import type { Ranking } from '../../taxonomy/ranking'
import { candidateLimit, rankingOf, type Placement } from './placement'

/** The links on which two drafts agree. Entropies and the candidates' shares are the means of the two. */
export function consensusOf(first: Ranking, second: Ranking): Ranking {
  const placements = first.conceptIds.map((_, term): Placement => {
    const shares = new Map<number, number>()
    for (const { candidateStarts, candidateParents, candidateProbabilities } of [first, second]) {
      for (let at = candidateStarts[term]; at < candidateStarts[term + 1]; at++) {
        const parent = candidateParents[at]
        shares.set(parent, (shares.get(parent) ?? 0) + candidateProbabilities[at] / 2)
      }
    }
    const agreed = first.parent[term] === second.parent[term] ? first.parent[term] : -1
    return {
      parent: agreed,
      similarity: first.similarity[term],
      entropy: (first.entropy[term] + second.entropy[term]) / 2,
      candidates: Array.from(shares, ([parent, share]) => ({ parent, share }))
        .sort((a, b) => Number(b.parent === agreed) - Number(a.parent === agreed) || b.share - a.share)
        .slice(0, candidateLimit),
    }
  })
  return rankingOf(first.conceptIds, placements)
}

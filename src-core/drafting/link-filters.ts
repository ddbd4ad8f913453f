import type { Ranking } from '../taxonomy/ranking'

/** Leaves out the links above an entropy. Their terms keep their candidates. */
export function withEntropyAtMost(ranking: Ranking, limit = Infinity): Ranking {
  return keeping(ranking, (term) => ranking.entropy[term] <= limit)
}

/** The rooting threshold τR: a term no more similar than this to its parent becomes a top concept. */
export function withSimilarityAbove(ranking: Ranking, tauR: number): Ranking {
  return keeping(ranking, (term) => ranking.similarity[term] > tauR)
}

function keeping(ranking: Ranking, keeps: (term: number) => boolean): Ranking {
  return { ...ranking, parent: ranking.parent.map((parent, term) => (keeps(term) ? parent : -1)) }
}

import type { ConceptId } from '../../taxonomy/model'
import type { Ranking } from '../../taxonomy/ranking'

/** Five rivals to show, and some to propose after rejections. */
export const candidateLimit = 8

/** Where one term went. A candidate's share is its part of the term's similarity to all placed terms. */
export interface Placement {
  /** -1 when no link is proposed. */
  parent: number
  similarity: number
  entropy: number
  candidates: { parent: number; share: number }[]
}

/** Shares are not calibrated, so no link has a confidence. */
export function rankingOf(conceptIds: ConceptId[], placements: (Placement | undefined)[]): Ranking {
  const size = conceptIds.length
  const candidateCount = placements.reduce((sum, placement) => sum + (placement?.candidates.length ?? 0), 0)
  const ranking: Ranking = {
    conceptIds,
    parent: new Int32Array(size).fill(-1),
    confidence: new Float64Array(size).fill(NaN),
    entropy: new Float64Array(size).fill(NaN),
    similarity: new Float64Array(size).fill(NaN),
    candidateStarts: new Int32Array(size + 1),
    candidateParents: new Int32Array(candidateCount),
    candidateProbabilities: new Float64Array(candidateCount),
  }
  let end = 0
  for (let term = 0; term < size; term++) {
    const placement = placements[term]
    if (placement) {
      ranking.parent[term] = placement.parent
      ranking.entropy[term] = placement.entropy
      ranking.similarity[term] = placement.similarity
      for (const { parent, share } of placement.candidates) {
        ranking.candidateParents[end] = parent
        ranking.candidateProbabilities[end++] = share
      }
    }
    ranking.candidateStarts[term + 1] = end
  }
  return ranking
}

import type { Ranking } from '../../taxonomy/ranking'
import { noParent } from '../evidence/evidence'
import { growForest } from '../evidence/forest'
import { entropyAmong, otherParent, type Distribution } from './options'
import type { CandidatesOf } from './trust'

const mostCandidates = 8
/** In a close call, the curator is better served by the link that they saw in the answer, flagged. */
const benefitOfDoubt = 3

export function candidatesIn({
  candidateStarts,
  candidateParents,
  candidateProbabilities,
}: Ranking): CandidatesOf {
  return (term) =>
    Array.from({ length: candidateStarts[term + 1] - candidateStarts[term] }, (_, rank) => ({
      parent: candidateParents[candidateStarts[term] + rank],
      probability: candidateProbabilities[candidateStarts[term] + rank],
    }))
}

export function draftedChances(ranking: Ranking, term: number): Distribution {
  const candidates = candidatesIn(ranking)(term)
  const rest = Math.max(0, 1 - candidates.reduce((sum, { probability }) => sum + probability, 0))
  const none = Math.min(rest, ranking.noParent?.[term] ?? rest / 2)
  return new Map([
    ...candidates.map(({ parent, probability }) => [parent, probability] as const),
    [noParent, none],
    [otherParent, rest - none],
  ])
}

/** The ranking with new chances for some of its terms, and the links that follow from them. */
export function rankingWith(
  ranking: Ranking,
  chances: Map<number, Distribution>,
  advisedParent: (term: number) => number | undefined,
  decided: Map<number, number[]>,
): Ranking {
  const drafted = candidatesIn(ranking)
  const candidates = ranking.conceptIds.map((_, term) => {
    if (!chances.has(term)) return drafted(term)
    return [...chances.get(term)!]
      .flatMap(([parent, probability]) => (parent >= 0 ? { parent, probability } : []))
      .sort((a, b) => b.probability - a.probability)
      .slice(0, mostCandidates)
  })
  const choices = candidates.map((listed, term) => {
    const advised = advisedParent(term)
    const merit = (parent: number, chance: number): number =>
      chance * (parent === advised ? benefitOfDoubt : 1)
    const none = chances.get(term)?.get(noParent)
    const open = listed.filter(({ parent, probability }) =>
      none === undefined
        ? parent === ranking.parent[term]
        : parent === advised || probability > merit(noParent, none),
    )
    return {
      parents: [...open.map(({ parent }) => parent), noParent],
      shares: [...open.map(({ parent, probability }) => merit(parent, probability)), 0],
    }
  })
  const chosen = growForest(choices, decided)

  const [parent, confidence, entropy, similarity] = [
    ranking.parent.slice(),
    ranking.confidence.slice(),
    ranking.entropy.slice(),
    ranking.similarity.slice(),
  ]
  const candidateStarts = new Int32Array(candidates.length + 1)
  choices.forEach(({ parents }, term) => {
    candidateStarts[term + 1] = candidateStarts[term] + candidates[term].length
    parent[term] = parents[chosen[term]] ?? noParent
    if (parent[term] !== ranking.parent[term]) confidence[term] = entropy[term] = similarity[term] = NaN
    if (parent[term] === noParent || !chances.has(term)) return
    confidence[term] = chances.get(term)!.get(parent[term])!
    entropy[term] = entropyAmong(chances.get(term)!)
  })
  return {
    ...ranking,
    parent,
    confidence,
    entropy,
    similarity,
    candidateStarts,
    candidateParents: Int32Array.from(candidates.flat(), (each) => each.parent),
    candidateProbabilities: Float64Array.from(candidates.flat(), (each) => each.probability),
  }
}

import type { Decisions } from '../decisions'
import type { Ranking } from '../../taxonomy/ranking'
import { candidateLimit, rankingOf, type Placement } from './placement'
import type { Similarities } from './similarities'

/** Similarities this close are a tie, which the term placed first wins. */
const tie = 1e-12

/**
 * Puts each term, in the given order, under the most similar term placed before it. A term's entropy is
 * equation 3 of Henschel et al. over its similarities to the placed terms, whose number is the base.
 */
export function insertTerms(terms: Similarities, generalFirst: number[], decisions?: Decisions): Ranking {
  const { size, starts, neighbours, weights } = terms.graph
  const { accepted, rejected, decided } = indexDecisions(terms, decisions)
  const turnOf = new Int32Array(size).fill(-1)
  const placements = new Array<Placement | undefined>(size)
  let placed = 0

  const beats = (edge: number, rival: number): boolean =>
    Math.abs(weights[edge] - weights[rival]) > tie
      ? weights[edge] > weights[rival]
      : turnOf[neighbours[edge]] < turnOf[neighbours[rival]]

  for (const term of ancestorsFirst(generalFirst, accepted)) {
    if (terms.documentCounts[term] === 0) continue
    const banned = rejected.get(term)
    const best: number[] = []
    let total = 0
    let weightedLogs = 0
    for (let edge = starts[term]; edge < starts[term + 1]; edge++) {
      if (turnOf[neighbours[edge]] < 0 || banned?.includes(neighbours[edge])) continue
      total += weights[edge]
      weightedLogs += weights[edge] * Math.log(weights[edge])
      let rank = best.length
      for (; rank > 0 && beats(edge, best[rank - 1]); rank--) {
        if (rank < candidateLimit) best[rank] = best[rank - 1]
      }
      if (rank < candidateLimit) best[rank] = edge
    }
    if (best.length > 0) {
      const entropy = best.length > 1 ? (Math.log(total) - weightedLogs / total) / Math.log(placed) : 0
      placements[term] = {
        parent: decided.has(term) ? -1 : neighbours[best[0]],
        similarity: weights[best[0]],
        entropy: Math.min(entropy, 1),
        candidates: best.map((edge) => ({ parent: neighbours[edge], share: weights[edge] / total })),
      }
    }
    turnOf[term] = placed++
  }
  return rankingOf(terms.conceptIds, placements)
}

type Parents = Map<number, number[]>

function indexDecisions(
  { conceptIds }: Similarities,
  decisions: Decisions | undefined,
): { accepted: Parents; rejected: Parents; decided: Set<number | undefined> } {
  const indexOf = new Map(decisions && conceptIds.map((id, index) => [id, index]))
  const byChild = (links: Decisions['rejected'] = []): Parents => {
    const parents: Parents = new Map()
    for (const link of links) {
      const child = indexOf.get(link.child)
      const parent = indexOf.get(link.parent)
      if (child === undefined || parent === undefined) continue
      if (!parents.get(child)?.push(parent)) parents.set(child, [parent])
    }
    return parents
  }
  const accepted = byChild(decisions?.accepted)
  const tops = [...(decisions?.tops ?? []), ...(decisions?.placed ?? [])].map((id) => indexOf.get(id))
  return { accepted, rejected: byChild(decisions?.rejected), decided: new Set([...accepted.keys(), ...tops]) }
}

/**
 * The curator knows better than centrality which term is the more general, so a term's accepted ancestors move
 * up to just before it. Every link then leads to an earlier term, and none can close a cycle.
 */
function ancestorsFirst(order: number[], accepted: Parents): number[] {
  const reordered: number[] = []
  const met = new Set<number>()
  for (const term of order) {
    const waiting = met.has(term) ? [] : [term]
    while (waiting.length > 0) {
      const lowest = waiting[waiting.length - 1]
      met.add(lowest)
      const parent = accepted.get(lowest)?.find((other) => !met.has(other))
      if (parent === undefined) reordered.push(waiting.pop()!)
      else waiting.push(parent)
    }
  }
  return reordered
}

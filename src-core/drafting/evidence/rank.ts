import type { ConceptId } from '../../taxonomy/model'
import type { Decisions } from '../decisions'
import { candidateLimit } from '../heymann/placement'
import type { Ranking } from '../../taxonomy/ranking'
import { noParent, rowOf, type Evidence } from './evidence'
import { descendantFinder, Field, type Entry, type Settled } from './field'
import { entropyOf, growForest } from './forest'
import { runSecondPass } from './second-pass'
import type { Model } from './model'
import { descending, sumOf } from './numbers'

interface Numbered extends Settled {
  conceptIds: ConceptId[]
  /** Every accepted parent, whether it teaches or not; `noParent` for a top concept. */
  decided: Map<number, number[]>
}

/** Ranks the undecided terms in the light of the decisions, without the corpus. */
export function rankEvidence(evidence: Evidence, model: Model, decisions: Decisions): Ranking {
  const settled = numberDecisions(evidence, decisions)
  const { size, successors, taught, rejected, decided } = settled
  const field = new Field(evidence, settled)
  const hasLesson = taught.size + rejected.size + decisions.retired.length > 0
  if (hasLesson) runSecondPass(field, model.second)
  const below = descendantFinder(size, decided)
  const choices = field.entries.map((entry, term) => {
    if (!hasLesson || taught.has(term))
      entry.rows.forEach((row, at) => (entry.shares[at] = evidence.probabilities[row] ?? 0))
    const banned = decided.has(term) ? new Set<number>() : below(term)
    for (const parent of rejected.get(term) ?? []) banned.add(parent)
    return without(entry, banned)
  })
  const chosen = growForest(choices, decided)

  const live = settled.conceptIds.flatMap((_, term) => ((successors[term] ?? term) === term ? term : []))
  const placeOf = new Int32Array(size)
  live.forEach((term, place) => (placeOf[term] = place))
  const figures = (): Float64Array => new Float64Array(live.length).fill(NaN)
  const [parent, confidence, entropy, similarity] = [
    new Int32Array(live.length).fill(-1),
    figures(),
    figures(),
    figures(),
  ]
  const candidateStarts = new Int32Array(live.length + 1)
  const candidateParents: number[] = []
  const candidateProbabilities: number[] = []
  const acceptedScores: Ranking['acceptedScores'] = []
  live.forEach((term, place) => {
    const { parents, shares, rows } = choices[term]
    const at = chosen[term]
    const best = descending(shares).filter((each) => parents[each] !== noParent)
    for (const each of best.filter((each, rank) => rank < candidateLimit || each === at)) {
      candidateParents.push(placeOf[parents[each]])
      candidateProbabilities.push(shares[each])
    }
    candidateStarts[place + 1] = candidateParents.length
    if (at >= 0 && parents[at] !== noParent) {
      parent[place] = placeOf[parents[at]]
      confidence[place] = shares[at]
      entropy[place] = entropyOf(shares)
      if (rows[at] >= 0) similarity[place] = cosineAt(evidence, term, rows[at])
    }
    for (const accepted of decided.get(term) ?? []) {
      if (accepted === noParent || Math.max(term, accepted) >= successors.length) continue
      acceptedScores.push({
        child: place,
        parent: placeOf[accepted],
        ...unaidedScore(evidence, term, accepted),
      })
    }
  })
  return {
    conceptIds: live.map((term) => settled.conceptIds[term]),
    parent,
    confidence,
    entropy,
    similarity,
    candidateStarts,
    candidateParents: Int32Array.from(candidateParents),
    candidateProbabilities: Float64Array.from(candidateProbabilities),
    acceptedScores,
  }
}

type Options = Pick<Entry, 'parents' | 'rows' | 'shares'>

/** The others share the probability of those left out. */
function without(entry: Options, banned: Set<number>): Options {
  if (!entry.parents.some((parent) => banned.has(parent))) return entry
  const isKept = (_: number, at: number): boolean => !banned.has(entry.parents[at])
  const shares = entry.shares.filter(isKept)
  const scale = 1 / (1 - sumOf(entry.shares) + sumOf(shares))
  return {
    parents: entry.parents.filter(isKept),
    rows: entry.rows.filter(isKept),
    shares: shares.map((share) => share * scale),
  }
}

function cosineAt({ shared, documentCounts, parents }: Evidence, child: number, row: number): number {
  return shared[row] > 0 && child < documentCounts.length
    ? Math.min(1, shared[row] / Math.sqrt(documentCounts[child] * documentCounts[parents[row]]))
    : 0
}

function unaidedScore(
  evidence: Evidence,
  child: number,
  parent: number,
): { confidence: number; entropy: number } {
  const { probabilities, starts } = evidence
  return {
    confidence: probabilities[rowOf(evidence, child, parent)] ?? 0,
    entropy: entropyOf(probabilities.subarray(starts[child], starts[child + 1])),
  }
}

function numberDecisions(evidence: Evidence, { accepted, rejected, tops, retired }: Decisions): Numbered {
  const conceptIds = [...evidence.conceptIds]
  const numbers = new Map(conceptIds.map((id, term) => [id, term]))
  const replacements = new Map(retired.map(({ id, replacedBy }) => [id, replacedBy]))
  const numberOf = (concept: ConceptId): number => {
    let id: ConceptId | undefined = concept
    // An imported file may have replacements that go round in a circle.
    for (let steps = 0; id !== undefined && replacements.has(id); steps++) {
      id = steps < replacements.size ? replacements.get(id) : undefined
    }
    if (id === undefined) return -1
    if (!numbers.has(id)) numbers.set(id, conceptIds.push(id) - 1)
    return numbers.get(id)!
  }
  const successors = Int32Array.from(evidence.conceptIds, numberOf)
  const index = (links: Decisions['rejected'], topIds: ConceptId[]): Map<number, number[]> => {
    const parents = new Map(topIds.map((id) => [numberOf(id), [noParent]]))
    for (const link of links) {
      const [child, parent] = [numberOf(link.child), numberOf(link.parent)]
      if (parent >= 0 && !parents.get(child)?.push(parent)) parents.set(child, [parent])
    }
    parents.delete(-1)
    return parents
  }
  const decided = index(accepted, tops)
  const taught = index(
    accepted.filter(({ teach }) => teach),
    tops,
  )
  const banned = index(rejected, [])
  return { conceptIds, size: conceptIds.length, successors, decided, taught, rejected: banned }
}

import { maxIndex } from 'd3-array'
import { InputError } from '../../input-error'
import type { ConceptId } from '../../taxonomy/model'
import type { Ranking } from '../../taxonomy/ranking'
import type { Decisions } from '../decisions'
import { candidateLimit } from '../heymann/placement'
import { auditLink } from './audit'
import { Candidates } from './candidates'
import { canRank, noParent, rowOf, type Evidence } from './evidence'
import { chooseLinks, linkEntropy, type Choice } from './links'
import type { Model } from './model'
import { descending, sumOf } from './numbers'
import { chooseRoot } from './root'
import { runSecondPass } from './second-pass'
import { descendantFinder, numberDecisions, type Parents } from './term-decisions'

export interface RankOptions {
  /** Links every term but the root to its best candidate, however unlikely. */
  forced?: boolean
  /** The concept that the user named as the root. */
  root?: ConceptId
}

/** Every term's candidates with their probabilities, before any is chosen. Terms are places in `conceptIds`. */
interface WeighedCandidates {
  evidence: Required<Evidence>
  /** The evidence's concepts, then those that only the decisions know. */
  conceptIds: ConceptId[]
  /** The terms that have been neither merged nor deleted. */
  live: number[]
  accepted: Parents
  choices: Choice[]
  /** -1 when the list has none. */
  root: number
  forced: boolean
}

/** A term keeps its drafted figures until the decisions move one by this much, so that unrelated links stay put. */
const leastChange = 0.1

/** Ranks the undecided terms in the light of the decisions, without the corpus. */
export function rankEvidence(
  evidence: Evidence,
  model: Model,
  decisions: Decisions,
  options?: RankOptions,
): Ranking {
  return rankingOf(weighCandidates(evidence, model, decisions, options))
}

function weighCandidates(
  evidence: Evidence,
  model: Model,
  given: Decisions,
  { forced = false, root: namedRoot }: RankOptions = {},
): WeighedCandidates {
  if (!canRank(evidence, model))
    throw new InputError('This draft was made by another version of Espalier. Redraft to rank it again.')
  const decisions = numberDecisions(evidence.conceptIds, given, namedRoot)
  const { conceptIds, size, successors, confirmed, rejected, accepted } = decisions
  const candidates = new Candidates(evidence, decisions)
  const isSwayed = confirmed.size + rejected.size + given.retired.length > 0
  const root = isSwayed ? chooseRoot(runSecondPass(candidates, model), evidence.root) : evidence.root
  const below = descendantFinder(size, accepted)
  const choices = candidates.byTerm.map((own, term) => {
    const isBarelyMoved = own.rows.every(
      (row, at) => Math.abs(own.probabilities[at] - (evidence.probabilities[row] ?? 0)) < leastChange,
    )
    if (!isSwayed || confirmed.has(term) || isBarelyMoved) {
      own.rows.forEach((row, at) => {
        own.probabilities[at] = evidence.probabilities[row] ?? 0
        own.ancestorChances[at] = evidence.ancestorChances[row] ?? 0
      })
    }
    const best = maxIndex(own.rows, (row, at) =>
      own.parents[at] === noParent ? -1 : evidence.probabilities[row],
    )
    return { ...(accepted.has(term) ? own : without(own, below(term))), drafted: own.parents[best] }
  })
  const live = [...conceptIds.keys()].filter((term) => (successors[term] ?? term) === term)
  const isPlaced = accepted.get(root)?.some((parent) => parent !== noParent)
  return { evidence, conceptIds, live, accepted, choices, root: isPlaced ? -1 : root, forced }
}

/** The others share the probability of those left out. */
function without(choice: Choice, banned: Set<number>): Choice {
  if (!choice.parents.some((parent) => banned.has(parent))) return choice
  const isKept = (_: number, at: number): boolean => !banned.has(choice.parents[at])
  const kept = choice.probabilities.filter(isKept)
  const scale = 1 / (1 - sumOf(choice.probabilities) + sumOf(kept))
  return {
    parents: choice.parents.filter(isKept),
    probabilities: kept.map((probability) => probability * scale),
    ancestorChances: choice.ancestorChances.filter(isKept),
  }
}

/** Proposes the links that can be defended. A term that gets none keeps its candidates. */
function rankingOf(weighed: WeighedCandidates): Ranking {
  const { evidence, conceptIds, live, accepted, choices, root, forced } = weighed
  const chosen = chooseLinks({ lists: evidence, choices, accepted, root }, forced)
  const placeOf = new Int32Array(conceptIds.length)
  live.forEach((term, place) => (placeOf[term] = place))
  const [confidence, entropy, similarity] = [0, 1, 2].map(() => new Float64Array(live.length).fill(NaN))
  const parent = new Int32Array(live.length).fill(-1)
  const candidateStarts = new Int32Array(live.length + 1)
  const candidateParents: number[] = []
  const candidateProbabilities: number[] = []
  const acceptedScores: Ranking['acceptedScores'] = []
  live.forEach((term, place) => {
    const { parents, probabilities } = choices[term]
    const at = chosen[term]
    descending(probabilities, 0, parents.length - 1).forEach((each, rank) => {
      if (rank >= candidateLimit && each !== at) return
      candidateParents.push(placeOf[parents[each]])
      candidateProbabilities.push(probabilities[each])
    })
    candidateStarts[place + 1] = candidateParents.length
    if (at >= 0) {
      parent[place] = placeOf[parents[at]]
      confidence[place] = probabilities[at]
      entropy[place] = linkEntropy(probabilities)
      similarity[place] = documentCosine(evidence, term, parents[at])
    }
    for (const above of accepted.get(term) ?? []) {
      if (above === noParent || Math.max(term, above) >= evidence.labels.length) continue
      acceptedScores.push({ child: place, parent: placeOf[above], ...auditLink(evidence, term, above) })
    }
  })
  return {
    conceptIds: live.map((term) => conceptIds[term]),
    root: root < 0 ? -1 : placeOf[root],
    parent,
    confidence,
    entropy,
    similarity,
    noParent: Float64Array.from(live, (term) => choices[term].probabilities.at(-1)!),
    candidateStarts,
    candidateParents: Int32Array.from(candidateParents),
    candidateProbabilities: Float64Array.from(candidateProbabilities),
    acceptedScores,
  }
}

/** NaN where the evidence has no counts for the pair. */
function documentCosine(evidence: Evidence, child: number, parent: number): number {
  const { shared, documentCounts } = evidence
  const row = rowOf(evidence, child, parent)
  return row < 0 ? NaN : Math.min(1, shared[row] / Math.sqrt(documentCounts[child] * documentCounts[parent]))
}

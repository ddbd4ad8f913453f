import type { Hierarchy } from './hierarchy'
import type { Candidate, ConceptId } from './model'

/** The candidates that the curator has not ruled out, with the rejected ones' probability shared among them. */
export function openCandidates(hierarchy: Hierarchy, id: ConceptId): Candidate[] {
  const open: Candidate[] = []
  let ruledOut = 0
  for (const candidate of hierarchy.concepts.get(id)?.candidates ?? []) {
    const isOpen =
      hierarchy.concepts.has(candidate.parent) && hierarchy.link(id, candidate.parent)?.status !== 'rejected'
    if (isOpen) open.push(candidate)
    else ruledOut += candidate.probability
  }
  if (ruledOut === 0 || ruledOut >= 1) return open
  return open.map((each) => ({ ...each, probability: Math.min(1, each.probability / (1 - ruledOut)) }))
}

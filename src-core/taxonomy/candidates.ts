import type { Hierarchy } from './hierarchy'
import type { Candidate, ConceptId } from './model'

/** Whether a drafter may still propose the link. A related concept is by definition not a parent. */
export function isOpenParent(hierarchy: Hierarchy, child: ConceptId, parent: ConceptId): boolean {
  const { related, formerParents } = hierarchy.concepts.get(child) ?? {}
  return (
    hierarchy.concepts.has(parent) &&
    hierarchy.link(child, parent)?.status !== 'rejected' &&
    !related?.includes(parent) &&
    !formerParents?.includes(parent)
  )
}

/** The candidates that the curator has not ruled out, with the others' probability shared among them. */
export function openCandidates(hierarchy: Hierarchy, id: ConceptId): Candidate[] {
  const open: Candidate[] = []
  let ruledOut = 0
  for (const candidate of hierarchy.estimates.get(id)?.candidates ?? []) {
    const isBelow = hierarchy.pathUp(candidate.parent, id, ({ status }) => status === 'accepted')
    if (!isBelow && isOpenParent(hierarchy, id, candidate.parent)) open.push(candidate)
    else ruledOut += candidate.probability
  }
  if (ruledOut === 0 || ruledOut >= 1) return open
  return open.map((each) => ({ ...each, probability: Math.min(1, each.probability / (1 - ruledOut)) }))
}

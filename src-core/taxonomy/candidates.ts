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

/**
 * The candidates that the curator has not ruled out, with the others' probability shared among them. Groups and
 * terms are ranked apart, so each kind shares only its own.
 */
export function openCandidates(hierarchy: Hierarchy, id: ConceptId): Candidate[] {
  const kindOf = ({ parent }: Candidate): number =>
    Number((hierarchy.concepts.get(parent) ?? hierarchy.retired.get(parent))?.heading ?? false)
  const open: Candidate[] = []
  const ruledOut = [0, 0]
  for (const candidate of hierarchy.estimates.get(id)?.candidates ?? []) {
    const isBelow = hierarchy.pathUp(candidate.parent, id, ({ status }) => status === 'accepted')
    if (!isBelow && isOpenParent(hierarchy, id, candidate.parent)) open.push(candidate)
    else ruledOut[kindOf(candidate)] += candidate.probability
  }
  return open.map((each) => {
    const left = 1 - ruledOut[kindOf(each)]
    return left === 1 || left <= 0 ? each : { ...each, probability: Math.min(1, each.probability / left) }
  })
}

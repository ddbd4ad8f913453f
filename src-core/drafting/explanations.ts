import type { Hierarchy } from '../taxonomy/hierarchy'
import type { ConceptId } from '../taxonomy/model'
import { adviceReasons } from './advice/reasons'
import { explainLink, type Explanation } from './evidence/explain'
import type { DraftEvidence } from './gather-draft'
import { groupReasons } from './groups/reasons'

export type Explainer = (child: ConceptId, parent: ConceptId) => Explanation

/** Why a concept may belong under another: what any adviser said, and then the evidence or the group's members. */
export function explainerOf(evidence: DraftEvidence, hierarchy: Hierarchy): Explainer {
  const labelOf = (id: ConceptId): string | undefined => hierarchy.concepts.get(id)?.label
  const advised = adviceReasons(hierarchy.advice.values(), labelOf)
  const ofGroups = evidence.grouping?.evidence
  return (child, parent) => {
    const { reasons, sentences } = explainLink(evidence, child, parent)
    const members = ofGroups && hierarchy.concepts.get(parent)?.heading && hierarchy.childLinks(parent)
    const own = members
      ? groupReasons(
          ofGroups,
          child,
          members.map((link) => link.child),
        )
      : reasons
    return { reasons: [...advised(child, parent), ...own], sentences }
  }
}

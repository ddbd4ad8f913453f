import type { Hierarchy } from '../../taxonomy/hierarchy'
import type { ConceptId } from '../../taxonomy/model'

/** The children that best show what a group holds: those that surely belong, head a family, or are much mentioned. */
export function typicalMembers(hierarchy: Hierarchy, id: ConceptId, count = 5): ConceptId[] {
  return hierarchy
    .childLinks(id)
    .map((link) => {
      // Accepting a link must not change what is shown, so the drafter's confidence counts where there is one.
      const { confidence = 0.8 } = hierarchy.scores(link)
      const family = hierarchy.childLinks(link.child).length
      const documents = hierarchy.estimates.get(link.child)?.documentCount ?? 0
      return {
        child: link.child,
        merit: confidence * (1 + Math.log1p(family) / 3 + Math.log1p(documents) / 5),
      }
    })
    .sort((a, b) => b.merit - a.merit)
    .slice(0, count)
    .map(({ child }) => child)
}

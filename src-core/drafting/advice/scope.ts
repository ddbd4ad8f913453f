import type { Hierarchy } from '../../taxonomy/hierarchy'
import type { ConceptId } from '../../taxonomy/model'
import { mainLink, orderedChildren } from '../../taxonomy/tree-order'

/** Which of the undecided terms to ask about. */
export type Scope = { type: 'all' } | { type: 'unsorted' } | { type: 'branch'; concept: ConceptId }

/** In the order of the draft's outline, so that a stretch of them holds whole families. */
export function termsInScope(hierarchy: Hierarchy, scope: Scope): ConceptId[] {
  const terms: ConceptId[] = []
  const stack = orderedChildren(hierarchy, scope.type === 'branch' ? scope.concept : undefined).toReversed()
  const seen = new Set(stack)
  while (stack.length > 0) {
    const id = stack.pop()!
    const isUnsorted = !mainLink(hierarchy, id) && !hierarchy.hasChildren(id)
    if (isUndecided(hierarchy, id) && (scope.type !== 'unsorted' || isUnsorted)) terms.push(id)
    if (!hierarchy.hasChildren(id)) continue
    for (const child of orderedChildren(hierarchy, id).toReversed())
      if (seen.size < seen.add(child).size) stack.push(child)
  }
  return terms
}

export function isUndecided(hierarchy: Hierarchy, id: ConceptId): boolean {
  const { top, heading } = hierarchy.concepts.get(id)!
  if (top || heading || hierarchy.parentLinks(id).some(({ status }) => status === 'accepted')) return false
  // The top of an imported vocabulary.
  return (
    !hierarchy.concepts.get(id)!.published ||
    !hierarchy.childLinks(id).some(({ decided }) => decided === 'import')
  )
}

/** The terms on which the project's answers have had their say. */
export function advisedTerms({ advice }: Hierarchy): Set<ConceptId> {
  return new Set(
    [...advice.values()].flatMap(({ entries, notConcepts, synonyms }) => [
      ...entries.flatMap(({ concept, given }) => (given || concept === undefined ? [] : concept)),
      ...notConcepts,
      ...synonyms.map(({ concept }) => concept),
    ]),
  )
}

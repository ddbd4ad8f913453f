import type { Hierarchy } from '../../taxonomy/hierarchy'
import type { ConceptId } from '../../taxonomy/model'
import { mainLink, orderedChildren } from '../../taxonomy/tree-order'
import { importedTopTest } from '../../taxonomy/vocabulary'

/** Which of the undecided terms to ask about. */
export type Scope = { type: 'all' } | { type: 'unsorted' } | { type: 'branch'; concept: ConceptId }

/** In the order of the draft's outline, so that a stretch of them holds whole families. */
export function termsInScope(hierarchy: Hierarchy, scope: Scope): ConceptId[] {
  const terms: ConceptId[] = []
  const stack = orderedChildren(hierarchy, scope.type === 'branch' ? scope.concept : undefined).toReversed()
  const seen = new Set(stack)
  const isImportedTop = importedTopTest(hierarchy)
  while (stack.length > 0) {
    const id = stack.pop()!
    const { top, heading } = hierarchy.concepts.get(id)!
    const link = mainLink(hierarchy, id)
    const isDecided = top || heading || link?.status === 'accepted' || link?.pinned || isImportedTop(id)
    const isUnsorted = !link && !hierarchy.hasChildren(id)
    if (!isDecided && (scope.type !== 'unsorted' || isUnsorted)) terms.push(id)
    if (!hierarchy.hasChildren(id)) continue
    for (const child of orderedChildren(hierarchy, id).toReversed())
      if (seen.size < seen.add(child).size) stack.push(child)
  }
  return terms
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

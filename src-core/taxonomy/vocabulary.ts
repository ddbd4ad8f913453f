import type { Hierarchy } from './hierarchy'
import type { ConceptId } from './model'

/** A file in which fewer of the concepts have a parent is a list that someone has begun to arrange. */
const leastShareWithParent = 1 / 3

/** Whether the taxonomy came from a finished vocabulary. Drafting then extends it, and leaves the rest as it is. */
export function isVocabulary(hierarchy: Hierarchy): boolean {
  const placed = new Set<ConceptId>()
  for (const { child, status, decided } of hierarchy.links())
    if (status === 'accepted' && decided === 'import') placed.add(child)
  if (placed.size === 0) return false
  let published = 0
  for (const concept of hierarchy.concepts.values()) if (concept.published) published++
  return placed.size >= published * leastShareWithParent
}

/**
 * A test for the concepts that a vocabulary gave no parent, and that therefore need none. Unlike `top`, this
 * writes nothing back to its file. A term that the drafter could not place differs by having candidates.
 */
export function importedTopTest(hierarchy: Hierarchy): (id: ConceptId) => boolean {
  let fromVocabulary: boolean | undefined
  return (id) =>
    !!hierarchy.concepts.get(id)?.published &&
    !hierarchy.concepts.get(id)!.addedLater &&
    !hierarchy.estimates.get(id)?.candidates &&
    hierarchy.parentLinks(id).length === 0 &&
    hierarchy.rejectedParents(id).length === 0 &&
    (fromVocabulary ??= isVocabulary(hierarchy))
}

/** The terms that need a parent and came after the last draft, which therefore knows nothing of them. */
export function undraftedTerms(hierarchy: Hierarchy): ConceptId[] {
  const isImportedTop = importedTopTest(hierarchy)
  return [...hierarchy.parentless()].filter((id) => {
    const { top, heading } = hierarchy.concepts.get(id)!
    return !top && !heading && !hierarchy.estimates.has(id) && !isImportedTop(id)
  })
}

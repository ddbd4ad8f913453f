import type { Hierarchy } from './hierarchy'
import { accept, leave, propose } from './link-edits'
import type { ConceptId } from './model'
import { topLevel } from './top-level'
import type { Transaction } from './transaction'

/** Beyond so many concepts, the levels are not counted after each edit. */
export const mostForLevels = 3000

/**
 * Each concept's level by its longest way up, parents before their children. The top level is 1, so a single root
 * is 0. What is unsorted beside the curator's headings counts as 2, where it will go.
 */
export function levelsOf(hierarchy: Hierarchy): Map<ConceptId, number> {
  const root = topLevel(hierarchy).parent
  const levels = new Map<ConceptId, number>()
  const parentsLeft = new Map<ConceptId, number>()
  const hasHeadings = [...hierarchy.parentless()].some(
    (id) => id !== root && hierarchy.concepts.get(id)!.heading && hierarchy.concepts.get(id)!.top,
  )
  for (const { id, top, heading } of hierarchy.concepts.values()) {
    const { length } = hierarchy.parentLinks(id)
    if (length === 0) levels.set(id, id === root ? 0 : hasHeadings && !top && !heading ? 2 : 1)
    else parentsLeft.set(id, length)
  }
  for (const id of levels.keys()) {
    for (const { child } of hierarchy.childLinks(id)) {
      const left = parentsLeft.get(child)! - 1
      parentsLeft.set(child, left)
      if (left === 0)
        levels.set(
          child,
          1 + Math.max(...hierarchy.parentLinks(child).map(({ parent }) => levels.get(parent)!)),
        )
    }
  }
  return levels
}

export function levelCount(hierarchy: Hierarchy): number {
  let deepest = 0
  for (const level of levelsOf(hierarchy).values()) deepest = Math.max(deepest, level)
  return deepest
}

/**
 * Lifts whatever lies deeper to the last level, within its branch. A link is accepted only if the whole way up
 * was. Answers how many concepts it lifted.
 */
export function flatten(transaction: Transaction, last: number): number {
  const { hierarchy } = transaction
  const levels = levelsOf(hierarchy)
  const lifted = [...levels.keys()].filter((id) => levels.get(id)! > last)
  const isTooDeep = ({ parent }: { parent: ConceptId }): boolean => levels.get(parent)! >= last
  for (const child of lifted) {
    for (const link of hierarchy.parentLinks(child).filter(isTooDeep)) {
      leave(transaction, child, link.parent)
      // The parent has been lifted already.
      for (const above of hierarchy.parentLinks(link.parent)) {
        const { parent } = above
        const relation = link.relation === 'topic' ? 'topic' : (above.relation ?? link.relation)
        if (link.status === 'accepted' && above.status === 'accepted')
          accept(transaction, child, parent, { relation: relation ?? 'kind', decided: 'bulk' })
        // Under a heading it may still be sorted elsewhere. Under a term, re-ranking would sink it again.
        else
          propose(transaction, {
            ...link,
            parent,
            relation,
            pinned: !hierarchy.concepts.get(parent)!.heading || undefined,
          })
      }
    }
  }
  return lifted.length
}

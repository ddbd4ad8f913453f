import { greatest, least, max, range, sum } from 'd3-array'
import type { Hierarchy } from './hierarchy'
import { accept, leave, propose } from './link-edits'
import type { ConceptId, Link } from './model'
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
 * The new level of each concept that must be lifted to leave no more than `last`, parents before their children. It
 * lifts as few as it can, so a family rises with its parent where that is less work than breaking it up.
 */
export function liftsFor(hierarchy: Hierarchy, last: number): Map<ConceptId, number> {
  const levels = levelsOf(hierarchy)
  /** By concept and the level that it stands at, the fewest lifts below it. */
  const costs = new Map<ConceptId, number[]>()
  const bestLevel = (id: ConceptId, unlifted: number): number => {
    const options = range(Math.min(unlifted, last), Math.min(unlifted, 2) - 1, -1)
    return least(options, (level) => costs.get(id)![level] + Number(level < unlifted))!
  }
  for (const id of [...levels.keys()].reverse()) {
    const liftsBelow = (level: number): number =>
      sum(hierarchy.childLinks(id), ({ child }) => {
        const best = bestLevel(child, level + 1)
        return costs.get(child)![best] + Number(best <= level)
      })
    costs.set(id, range(last + 1).map(liftsBelow))
  }
  const lifts = new Map<ConceptId, number>()
  for (const id of levels.keys()) {
    const deepest = max(hierarchy.parentLinks(id), ({ parent }) => levels.get(parent))
    if (deepest === undefined) continue
    levels.set(id, bestLevel(id, deepest + 1))
    if (levels.get(id)! <= deepest) lifts.set(id, levels.get(id)!)
  }
  return lifts
}

/** Lifts each within its branch. A link is accepted only if the whole way up was. Answers how many it lifted. */
export function flatten(transaction: Transaction, last: number): number {
  const { hierarchy } = transaction
  const lifts = liftsFor(hierarchy, last)
  const levels = levelsOf(hierarchy)
  for (const id of levels.keys()) {
    const deepestParent = (): Link | undefined =>
      greatest(hierarchy.parentLinks(id), ({ parent }) => levels.get(parent))
    let link = deepestParent()
    for (; link && levels.get(link.parent)! >= (lifts.get(id) ?? Infinity); link = deepestParent())
      lift(transaction, link)
    levels.set(id, link ? levels.get(link.parent)! + 1 : (lifts.get(id) ?? levels.get(id)!))
  }
  return lifts.size
}

function lift(transaction: Transaction, link: Link): void {
  const { hierarchy } = transaction
  const { child } = link
  leave(transaction, child, link.parent)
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

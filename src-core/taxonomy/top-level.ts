import type { Hierarchy } from './hierarchy'
import type { ConceptId } from './model'
import { doubtOf } from './review-queue'
import { orderedChildren } from './tree-order'

/** The concepts directly below a parent, or those that have none. */
export interface Level {
  parent?: ConceptId
  /** Headings, and concepts with children. */
  groups: ConceptId[]
  /** The rest. */
  loose: ConceptId[]
}

export function levelBelow(hierarchy: Hierarchy, parent?: ConceptId): Level {
  const level: Level = { parent, groups: [], loose: [] }
  for (const id of orderedChildren(hierarchy, parent)) {
    const { heading, top } = hierarchy.concepts.get(id)!
    level[heading || top || hierarchy.hasChildren(id) ? 'groups' : 'loose'].push(id)
  }
  return level
}

/** The first level at which the taxonomy divides: a single root is looked through. */
export function topLevel(hierarchy: Hierarchy): Level {
  const tops = levelBelow(hierarchy)
  const [root] = tops.groups
  return tops.groups.length === 1 && hierarchy.hasChildren(root) ? levelBelow(hierarchy, root) : tops
}

/** Whether the concept itself, and its place, need no further answer. */
export function isSettled(hierarchy: Hierarchy, id: ConceptId): boolean {
  const concept = hierarchy.concepts.get(id)
  if (!concept || concept.status === 'proposed') return false
  const links = hierarchy.parentLinks(id)
  return links.length === 0 ? concept.top === true : links.every(({ status }) => status === 'accepted')
}

/** A group's children, the surest first. */
export function typicalMembers(hierarchy: Hierarchy, id: ConceptId, limit: number): ConceptId[] {
  return hierarchy
    .childLinks(id)
    .map((link) => ({ id: link.child, doubt: link.status === 'accepted' ? 0 : doubtOf(link) }))
    .sort((a, b) => a.doubt - b.doubt)
    .slice(0, limit)
    .map(({ id }) => id)
}

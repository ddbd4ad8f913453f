import type { Hierarchy } from './hierarchy'
import type { ConceptId } from './model'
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

/** The single root, once the curator has named or accepted it. */
export function settledRoot(hierarchy: Hierarchy): ConceptId | undefined {
  const { parent } = topLevel(hierarchy)
  return parent !== undefined && hierarchy.concepts.get(parent)!.top ? parent : undefined
}

/** The first level at which the taxonomy divides: a single root is looked through. */
export function topLevel(hierarchy: Hierarchy): Level {
  const tops = levelBelow(hierarchy)
  const [root] = tops.groups
  return tops.groups.length === 1 && hierarchy.hasChildren(root) ? levelBelow(hierarchy, root) : tops
}

import type { Hierarchy } from '@core/taxonomy/hierarchy'
import type { ConceptId } from '@core/taxonomy/model'
import { orderedChildren } from '@core/taxonomy/tree-order'

/**
 * The unfolded rows, nested. They are known by path, as a concept with two parents has a row under each,
 * and unfolding them all at once could double the rows at every level.
 */
export type Unfolded = Map<ConceptId, Unfolded>

export interface OutlineRow {
  concept: ConceptId
  parent?: ConceptId
  /** The row of its parent. */
  above?: OutlineRow
  depth: number
  /** The unfolded ones among it and its siblings. */
  level: Unfolded
}

export function outlineRows(hierarchy: Hierarchy, unfolded: Unfolded): OutlineRow[] {
  const rows: OutlineRow[] = []
  const waiting: OutlineRow[] = []
  const addChildren = (above: OutlineRow | undefined, level: Unfolded): void => {
    const depth = above ? above.depth + 1 : 0
    for (const concept of orderedChildren(hierarchy, above?.concept).toReversed()) {
      waiting.push({ concept, parent: above?.concept, above, depth, level })
    }
  }
  addChildren(undefined, unfolded)
  for (let row; (row = waiting.pop());) {
    rows.push(row)
    const below = row.level.get(row.concept)
    if (below) addChildren(row, below)
  }
  return rows
}

export function unfoldPath(unfolded: Unfolded, path: ConceptId[]): void {
  let level = unfolded
  for (const id of path) {
    if (!level.has(id)) level.set(id, new Map())
    level = level.get(id)!
  }
}

/** Unfolds whole levels for as long as the rows stay within the limit, and a single root in any case. */
export function unfoldLevels(hierarchy: Hierarchy, unfolded: Unfolded, mostRows: number): void {
  let rows = orderedChildren(hierarchy).map((id) => ({ id, level: unfolded }))
  for (let count = rows.length, depth = 0; rows.length > 0; depth++) {
    const branches = rows.filter(({ id }) => hierarchy.hasChildren(id))
    for (const { id } of branches) count += hierarchy.childLinks(id).length
    if (count > mostRows && (depth > 0 || branches.length > 1)) return
    rows = branches.flatMap(({ id, level }) => {
      unfoldPath(level, [id])
      return hierarchy.childLinks(id).map(({ child }) => ({ id: child, level: level.get(id)! }))
    })
  }
}

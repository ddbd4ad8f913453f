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
      waiting.push({ concept, above, depth, level })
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

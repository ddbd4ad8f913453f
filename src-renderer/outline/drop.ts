import { messageOf } from '@core/input-error'
import type { Edit } from '@core/taxonomy/edit'
import type { Hierarchy } from '@core/taxonomy/hierarchy'
import { planEdit } from '@core/taxonomy/plan-edit'
import type { OutlineRow } from './outline-rows'

export type DropZone = 'before' | 'onto' | 'after'

/** What a drop would do, shown while the row is still being dragged. */
export interface Drop {
  /** Absent when the concept is there already. */
  edit?: Edit
  preview: string
  refused: boolean
}

export function zoneAt(offset: number, rowHeight: number): DropZone {
  return offset < rowHeight / 4 ? 'before' : offset > (rowHeight * 3) / 4 ? 'after' : 'onto'
}

/** Onto a row makes a child of it; between rows, a sibling. */
export function dropOf(hierarchy: Hierarchy, dragged: OutlineRow, target: OutlineRow, zone: DropZone): Drop {
  // The gap below an unfolded row lies above its first child.
  const isAboveChild =
    zone === 'after' && target.level.has(target.concept) && hierarchy.hasChildren(target.concept)
  const to = zone === 'onto' || isAboveChild ? target.concept : target.above?.concept
  const child = dragged.concept
  const from = dragged.above?.concept
  if (to === from || (to === child && target.concept === child))
    return { preview: 'It stays where it is.', refused: false }

  const relation = from === undefined ? undefined : hierarchy.link(child, from)?.relation
  const edit: Edit =
    to === undefined ? { type: 'makeTop', concept: child } : { type: 'move', child, from, to, relation }
  try {
    planEdit(hierarchy, edit)
    return {
      edit,
      preview: to === undefined ? 'Make it a top concept.' : `Move under “${hierarchy.label(to)}”.`,
      refused: false,
    }
  } catch (error) {
    return { edit, preview: messageOf(error), refused: true }
  }
}

import { orderedChildren } from '@core/taxonomy/tree-order'
import type { Drop } from '../curate/dragging.svelte'
import { nameOfAll } from '../curate/edits'
import type { Workbench } from '../curate/workbench.svelte'
import type { OutlineRow } from './outline-rows'

export type DropZone = 'before' | 'onto' | 'after'

export function zoneAt(offset: number, rowHeight: number): DropZone {
  return offset < rowHeight / 4 ? 'before' : offset > (rowHeight * 3) / 4 ? 'after' : 'onto'
}

/** Onto a row makes children of it. Between rows makes siblings, or gives those that already are a new order. */
export function dropOf({ session, places, dragging }: Workbench, target: OutlineRow, zone: DropZone): Drop {
  const { hierarchy } = session
  // The gap below an unfolded row lies above its first child.
  const isAboveChild =
    zone === 'after' && target.level.has(target.concept) && hierarchy.hasChildren(target.concept)
  if (zone === 'onto' || isAboveChild) return dragging.moveUnder(target.concept)
  const moved = new Set(places.map(({ concept }) => concept))
  if (moved.has(target.concept) || places.some(({ parent }) => parent !== target.parent))
    return dragging.moveUnder(target.parent)

  const siblings = orderedChildren(hierarchy, target.parent)
  const concepts = siblings.filter((id) => !moved.has(id))
  const at = concepts.indexOf(target.concept) + (zone === 'after' ? 1 : 0)
  concepts.splice(at, 0, ...siblings.filter((id) => moved.has(id)))
  if (concepts.every((id, index) => id === siblings[index])) return { preview: 'Nothing moves.' }
  return {
    edit: { type: 'reorder', concepts },
    preview: `Put ${nameOfAll(hierarchy, places)} ${zone} “${hierarchy.label(target.concept)}”.`,
  }
}

import { groupBy } from '@core/order'
import type { Edit } from '@core/taxonomy/edit'
import type { Hierarchy } from '@core/taxonomy/hierarchy'
import { mainLink, orderedChildren } from '@core/taxonomy/tree-order'
import { counted } from '@core/wording'
import { moveEdit } from './edits'
import type { Place } from './selection'

/** Only the links that are selected change, so a concept keeps its other parents. */
export function outdentEdit(hierarchy: Hierarchy, places: Place[]): Edit | undefined {
  return inEachFamily(places, 'up', (family) => {
    const { parent } = family[0]
    return parent === undefined ? undefined : moveEdit(hierarchy, family, mainLink(hierarchy, parent)?.parent)
  })
}

/** Under the sibling above the first that is selected. */
export function indentEdit(hierarchy: Hierarchy, places: Place[]): Edit | undefined {
  return inEachFamily(places, 'down', (family) => {
    const selected = new Set(family.map(({ concept }) => concept))
    const siblings = orderedChildren(hierarchy, family[0].parent)
    const at = siblings.findIndex((sibling) => selected.has(sibling))
    return at > 0 ? moveEdit(hierarchy, family, siblings[at - 1]) : undefined
  })
}

/** A selection may span branches, and each concept stays in its own. One whose parent is selected goes along with that. */
function inEachFamily(
  places: Place[],
  direction: 'up' | 'down',
  editOf: (family: Place[]) => Edit | undefined,
): Edit | undefined {
  const selected = new Set<string | undefined>(places.map(({ concept }) => concept))
  const outermost = places.filter(({ parent }) => !selected.has(parent))
  const edits: Edit[] = []
  let moved = 0
  for (const family of groupBy(outermost, ({ parent }) => parent ?? '').values()) {
    const edit = editOf(family)
    if (!edit) continue
    edits.push(edit)
    moved += family.length
  }
  const summary = `Moved ${counted(moved, 'concept')} ${direction} a level`
  return edits.length > 1 ? { type: 'batch', summary, edits } : edits[0]
}

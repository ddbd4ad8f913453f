import type { Hierarchy } from '../taxonomy/hierarchy'
import type { ConceptId } from '../taxonomy/model'

/** An end of the link that a row asks about. A proposed group may be gone by the time that the sheet returns. */
export interface End {
  id: ConceptId
  isGroup: boolean
}

/** The cell by which a row is known whatever is renamed: the child's ID, and the parent's if there is one. */
export function referenceTo(hierarchy: Hierarchy, ids: ConceptId[]): string {
  return ids.map((id) => (hierarchy.concepts.get(id)!.status ? '#' : '') + encodeURIComponent(id)).join(' ')
}

export function endsOf(reference: string): (End | undefined)[] {
  try {
    return (reference.match(/\S+/g) ?? []).map((word) => ({
      id: decodeURIComponent(word.replace(/^#/, '')),
      isGroup: word.startsWith('#'),
    }))
  } catch {
    return []
  }
}

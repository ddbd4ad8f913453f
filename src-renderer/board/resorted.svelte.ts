import { SvelteSet } from 'svelte/reactivity'
import type { ConceptId } from '@core/taxonomy/model'
import { perSession } from '../state/per-session.svelte'

const mostMarked = 20

/** The concepts that re-ranking has given another parent, perhaps in a group that the curator had already read. */
export const resortedOf = perSession((session) => {
  const resorted = new SvelteSet<ConceptId>()
  session.onCommit(({ background, changes = [] }) => {
    // When most of the board has changed, as with new headings, marks would single nothing out.
    if (background && changes.filter(({ table, before }) => table === 'links' && !before).length > mostMarked)
      return resorted.clear()
    for (const { table, before, after } of changes) {
      if (table !== 'links' || !after) continue
      if (!background) resorted.delete(after.child)
      else if (!before) resorted.add(after.child)
    }
  })
  return resorted
})

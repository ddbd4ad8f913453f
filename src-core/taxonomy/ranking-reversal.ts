import { invert, type Change } from './change'
import { rowKey } from './changes-between'
import type { Hierarchy } from './hierarchy'
import { propose } from './link-edits'
import type { ConceptId, Link } from './model'
import { removeEmptyGroups } from './ranking-groups'
import { rehearse } from './transaction'

/**
 * The changes that take re-rankings back, once the edit that led to them is undone. No decision is touched, nor any
 * link that the undo has put right.
 */
export function rankingReversal(hierarchy: Hierarchy, reranked: Change[], undo: Change[]): Change[] {
  const undone = new Set(
    undo.flatMap(({ table, before, after }) => (table === 'links' ? rowKey((after ?? before)!) : [])),
  )
  return rehearse(hierarchy, (transaction) => {
    const earlier = new Map<string, Link | undefined>()
    const added = new Set<ConceptId>()
    for (const { table, before, after } of invert(reranked)) {
      if (table === 'links') {
        const link = (after ?? before)!
        if (undone.has(rowKey(link))) continue
        const present = hierarchy.link(link.child, link.parent)
        if (present?.status === 'proposed' && !present.pinned) transaction.removeLink(present)
        earlier.set(rowKey(link), after)
      } else if (table === 'estimates') {
        if (after) transaction.put(table, after)
      } else if (table === 'concepts') {
        const { id } = (after ?? before)!
        if (hierarchy.hasUsed(id) && !hierarchy.concepts.get(id)?.status) continue
        if (after) transaction.putConcept(after)
        if (after) added.delete(id)
        else added.add(id)
      }
    }
    for (const link of earlier.values()) {
      const isLiving = link && hierarchy.concepts.has(link.child) && hierarchy.concepts.has(link.parent)
      if (isLiving && hierarchy.parentLinks(link.child).length === 0) propose(transaction, link)
    }
    removeEmptyGroups(
      transaction,
      [...added].filter((id) => hierarchy.concepts.has(id)),
    )
  })
}

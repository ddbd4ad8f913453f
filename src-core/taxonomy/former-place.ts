import { groupBy } from '../order'
import type { Hierarchy } from './hierarchy'
import { accept, makeTop, propose, setRelated } from './link-edits'
import { isAccepted, type ConceptId, type Former, type Link } from './model'
import type { Transaction } from './transaction'

/** What must be kept of a concept that is about to be taken out. */
export function formerOf(hierarchy: Hierarchy, id: ConceptId): Former {
  const otherParents = hierarchy
    .childLinks(id)
    .flatMap(({ child }) => [
      ...hierarchy.parentLinks(child).filter(({ parent }) => parent !== id),
      ...hierarchy.rejectedParents(child).map((parent) => hierarchy.link(child, parent)!),
    ])
  return { concept: hierarchy.concepts.get(id)!, links: [...hierarchy.linksTouching(id), ...otherParents] }
}

/** Of concepts that were taken out, the last first. One that another's links name was still there when that went. */
export function lastOutFirst(ids: ConceptId[], placeOf: (id: ConceptId) => Former | undefined): ConceptId[] {
  const [waiting, ordered] = [new Set(ids), new Set<ConceptId>()]
  for (const stack = ids.toReversed(); stack.length > 0;) {
    const id = stack.at(-1)!
    const isNew = waiting.delete(id)
    if (!isNew) ordered.add(stack.pop()!)
    for (const { child, parent } of (isNew && placeOf(id)?.links) || [])
      stack.push(...[child, parent].filter((other) => waiting.has(other)))
  }
  return [...ordered]
}

/** Gives a concept that is back its links again, and those of its children that have not been placed since. */
export function restorePlace(transaction: Transaction, { concept, links }: Former): void {
  const { hierarchy } = transaction
  const { id, top, related = [] } = concept
  const byChild = groupBy(links, ({ child }) => child)
  const above = byChild.get(id) ?? []
  for (const link of above) {
    if (hierarchy.concepts.has(link.parent)) restoreLink(transaction, link)
    else amendFormer(transaction, link.parent, (others) => [...others, link])
  }
  if (top) makeTop(transaction, id)
  else if (above.some(({ status }) => status !== 'rejected') && hierarchy.parentLinks(id).length === 0)
    transaction.putConcept({ ...hierarchy.concepts.get(id)!, addedLater: true })

  for (const link of links)
    if (link.parent === id) restoreChild(transaction, link, byChild.get(link.child)!, above, top)
  for (const other of related)
    if (hierarchy.concepts.has(other) && !hierarchy.areLinked(id, other))
      setRelated(transaction, id, other, true)
}

/** `had` is all the child's former links, and `above` those of its parent, along which it moved up. */
function restoreChild(
  transaction: Transaction,
  link: Link,
  had: Link[],
  above: Link[],
  wasTop?: boolean,
): void {
  const { hierarchy } = transaction
  const isMovedUp = ({ child, parent, decided }: Link): boolean =>
    child === link.child &&
    isAccepted(link) &&
    decided === 'bulk' &&
    above.some((upper) => upper.parent === parent)
  if (!hierarchy.concepts.has(link.child))
    return amendFormer(transaction, link.child, (others) =>
      others.some(isMovedUp) ? [...others.filter((each) => !isMovedUp(each)), link] : others,
    )
  if (link.status === 'rejected') return restoreLink(transaction, link)

  const since = hierarchy
    .parentLinks(link.child)
    .filter(({ parent, status }) => !had.some((each) => each.parent === parent && each.status === status))
  const isPlaced = since.some((each) => isAccepted(each) && !isMovedUp(each))
  const isMadeTop = hierarchy.concepts.get(link.child)!.top && !wasTop
  if (isPlaced || isMadeTop || hierarchy.pathUp(link.parent, link.child)) return
  for (const each of since) {
    transaction.removeLink(each)
    const replaced = had.find(({ parent }) => parent === each.parent)
    if (replaced) restoreLink(transaction, replaced)
  }
  // A redraft since has no evidence on the concept, so re-ranking would scatter its children again.
  restoreLink(transaction, link.status === 'proposed' ? { ...link, pinned: true } : link)
}

/** A link to a concept that is still out waits with that one. */
function amendFormer(transaction: Transaction, id: ConceptId, amend: (links: Link[]) => Link[]): void {
  const table = transaction.hierarchy.suggestions.has(id) ? 'suggestions' : 'retired'
  const row = transaction.hierarchy[table].get(id)
  if (row?.former)
    transaction.put(table, { ...row, former: { ...row.former, links: amend(row.former.links) } })
}

function restoreLink(transaction: Transaction, link: Link): void {
  const { child, parent, status, relation = 'kind', decided } = link
  if (status === 'rejected') transaction.putLink(link)
  else if (status === 'proposed') propose(transaction, link)
  else accept(transaction, child, parent, { relation, decided })
}

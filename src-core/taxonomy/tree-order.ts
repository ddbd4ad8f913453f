import type { Hierarchy } from './hierarchy'
import type { ConceptId, Link } from './model'

const collator = new Intl.Collator(undefined, { numeric: true })
const lastOrders = new WeakMap<Hierarchy, Map<ConceptId | undefined, ConceptId[]>>()

/** Siblings that were given an order come first, and the others follow by label. */
export function bySiblingOrder(hierarchy: Hierarchy): (a: ConceptId, b: ConceptId) => number {
  const orderOf = (id: ConceptId): number => hierarchy.concepts.get(id)?.order ?? Number.MAX_SAFE_INTEGER
  return (a, b) =>
    orderOf(a) - orderOf(b) || collator.compare(hierarchy.label(a), hierarchy.label(b)) || (a < b ? -1 : 1)
}

/** A concept's children in order. Without a concept, the parentless ones: those with children come first. */
export function orderedChildren(hierarchy: Hierarchy, parent?: ConceptId): ConceptId[] {
  const members = new Set(
    parent === undefined ? hierarchy.parentless() : hierarchy.childLinks(parent).map(({ child }) => child),
  )
  if (!lastOrders.has(hierarchy)) lastOrders.set(hierarchy, new Map())
  const orders = lastOrders.get(hierarchy)!
  // Sorting from the last order takes linear time, which matters with tens of thousands of children.
  const order = (orders.get(parent) ?? [])
    .filter((id) => members.delete(id))
    .concat([...members])
    .sort(bySiblingOrder(hierarchy))
  orders.set(parent, order)
  if (parent !== undefined) return order
  const isBranch = (id: ConceptId): boolean =>
    hierarchy.hasChildren(id) || hierarchy.concepts.get(id)!.order !== undefined
  return order.filter(isBranch).concat(order.filter((id) => !isBranch(id)))
}

/** The link by which a concept hangs in a tree: an accepted one before a proposed one. */
export function mainLink(hierarchy: Hierarchy, id: ConceptId): Link | undefined {
  return hierarchy
    .parentLinks(id)
    .sort((a, b) => a.status.localeCompare(b.status) || (a.parent < b.parent ? -1 : 1))[0]
}

/** The concepts from a parentless one down to this one, along main links. */
export function lineage(hierarchy: Hierarchy, id: ConceptId): ConceptId[] {
  const path = [id]
  for (let link = mainLink(hierarchy, id); link; link = mainLink(hierarchy, link.parent))
    path.push(link.parent)
  return path.reverse()
}

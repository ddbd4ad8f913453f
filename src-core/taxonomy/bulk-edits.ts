import { add, create, include, remove } from './concept-edits'
import type { BulkEdit, OutlineNode, Placement } from './edit'
import { Gate } from './gate'
import type { Hierarchy } from './hierarchy'
import { accept, adopt, defaultRelation, leave, makeTop, move, propose, reject } from './link-edits'
import type { ConceptId, Link, Relation } from './model'
import { nameKey } from './names'
import { existingConcept } from './refusal'
import { describe } from './text-edits'
import type { Transaction } from './transaction'
import { mainLink } from './tree-order'

type Fields<Type extends BulkEdit['type']> = Omit<Extract<BulkEdit, { type: Type }>, 'type'>

/** Answers how many links it accepted. */
export function acceptProposals(transaction: Transaction, links: Iterable<Link>): number {
  const proposed = [...links].filter(({ status }) => status === 'proposed')
  for (const { child, parent } of proposed) accept(transaction, child, parent, { decided: 'bulk' })
  return proposed.length
}

/** The proposals whose confidence, in the whole per cent that is shown, reaches the limit. */
export function linksAbove(
  hierarchy: Hierarchy,
  { confidence: limit, among }: Fields<'acceptAbove'>,
): Link[] {
  const links = among
    ? [...new Set(among)].flatMap((id) => hierarchy.parentLinks(id))
    : [...hierarchy.links()]
  return links.filter(
    ({ status, confidence }) =>
      status === 'proposed' &&
      confidence !== undefined &&
      Math.round(confidence * 100) >= Math.round(limit * 100),
  )
}

/** A heading or a branch that has no parent is accepted as a top concept. */
export function acceptAll(transaction: Transaction, ids: ConceptId[]): void {
  const { hierarchy } = transaction
  for (const id of ids) {
    acceptProposals(transaction, hierarchy.parentLinks(id))
    adopt(transaction, id)
    if (
      hierarchy.parentLinks(id).length === 0 &&
      (hierarchy.hasChildren(id) || hierarchy.concepts.get(id)!.heading)
    )
      makeTop(transaction, id)
  }
}

/** Answers the concepts that it moved. */
export function moveAll(
  transaction: Transaction,
  { placements, to, relation }: Fields<'moveAll'>,
): ConceptId[] {
  const { hierarchy } = transaction
  const chosen = new Set(placements.map(({ concept }) => concept))
  const moving = placements
    .map(({ concept, parent = mainLink(hierarchy, concept)?.parent }): Placement => ({ concept, parent }))
    .filter(
      ({ concept, parent }) =>
        concept !== to && (parent === undefined || parent === to || !chosen.has(parent)),
    )
  const usual = relation ?? (to === undefined ? undefined : defaultRelation(hierarchy, to))
  for (const { concept: child, parent: from } of moving) {
    if (to === undefined) makeTop(transaction, child, from)
    else move(transaction, { child, from, to, relation: from === to ? relation : usual, overrule: true })
  }
  return moving.map(({ concept }) => concept)
}

export function group(transaction: Transaction, { label, placements, parent }: Fields<'group'>): ConceptId {
  const id = add(transaction, { label, parent, heading: true })
  moveAll(transaction, { placements, to: id })
  return id
}

export function decideFamily(
  transaction: Transaction,
  { parent, accepted, rejected }: Fields<'decideFamily'>,
): void {
  const { hierarchy } = transaction
  let usual: Relation | undefined
  for (const child of accepted) {
    const links = hierarchy.parentLinks(child)
    const isListed = links.some((link) => link.parent === parent)
    if (!isListed)
      for (const link of links) if (link.status === 'proposed') leave(transaction, child, link.parent)
    const relation = isListed ? undefined : (usual ??= defaultRelation(hierarchy, parent))
    accept(transaction, child, parent, { relation, overrule: true })
  }
  for (const child of rejected) reject(transaction, child, parent)
}

export function dissolve(transaction: Transaction, id: ConceptId): void {
  const { hierarchy } = transaction
  const concept = existingConcept(hierarchy, id)
  for (const link of hierarchy.childLinks(id)) if (link.status === 'proposed') transaction.removeLink(link)
  // Members of a group at the top are to be sorted again, and not to become top concepts.
  if (concept.top) transaction.putConcept({ ...concept, top: undefined })
  remove(transaction, id)
}

export function split(
  transaction: Transaction,
  { concept: id, parts, below: keeps }: Fields<'split'>,
): ConceptId[] {
  const { hierarchy } = transaction
  existingConcept(hierarchy, id)
  const partOf = new Map(parts.flatMap(({ members }, at) => members.map((member) => [member, at])))
  const above: Link[] = keeps ? [{ child: id, parent: id, status: 'accepted' }] : hierarchy.parentLinks(id)
  const moving = hierarchy.childLinks(id).filter(({ child }) => !keeps || partOf.has(child))
  for (const link of moving) transaction.removeLink(link)
  if (!keeps) remove(transaction, id)
  const headings = parts.map(({ label }) => create(transaction, label, true))
  for (const heading of headings) {
    if (above.length === 0) makeTop(transaction, heading)
    for (const link of above) carry(transaction, { ...link, child: heading })
  }
  for (const link of moving) carry(transaction, { ...link, parent: headings[partOf.get(link.child) ?? 0] })
  return headings
}

function carry(transaction: Transaction, link: Link): void {
  if (link.status === 'accepted') accept(transaction, link.child, link.parent, { decided: 'bulk' })
  else propose(transaction, { ...link, pinned: true })
}

/** Gives the concept that a typed label stands for, and makes it if there is none. */
function conceptFinder(transaction: Transaction): (label: string, heading?: boolean) => ConceptId {
  const gate = new Gate(transaction.hierarchy)
  const made = new Map<string, ConceptId>()
  return (label, heading) => {
    const admission = gate.admit(label)
    if (admission.status === 'present') {
      include(transaction, admission.id)
      return admission.id
    }
    if (!made.has(label)) made.set(label, create(transaction, label, heading))
    return made.get(label)!
  }
}

/** Answers the outline's concepts in its order. One that it names twice gets both parents. */
export function addOutline(
  transaction: Transaction,
  { outline, parent, headings }: Fields<'addOutline'>,
): ConceptId[] {
  const { hierarchy } = transaction
  const conceptOf = conceptFinder(transaction)
  const rows: { node: OutlineNode; id: ConceptId; above?: ConceptId }[] = outline.map((node) => ({
    node,
    id: conceptOf(node.label, headings),
    above: parent,
  }))
  for (const { node, id } of rows) {
    for (const child of node.children)
      rows.push({ node: child, id: conceptOf(child.label, headings && child.children.length > 0), above: id })
  }
  const placed = rows.filter(({ id, above }) => id !== above)
  // All leave their places first, so that a parent and its child can trade them.
  for (const { id, above } of placed) {
    if (above === undefined && !headings) continue
    const link = mainLink(hierarchy, id)
    if (link && !placed.some((row) => row.id === id && row.above === link.parent))
      leave(transaction, id, link.parent)
  }
  for (const { id, above } of placed) {
    if (above !== undefined) accept(transaction, id, above, { overrule: true })
    else if (hierarchy.parentLinks(id).length === 0) makeTop(transaction, id)
  }
  for (const { id, node } of headings ? rows.slice(0, outline.length) : []) {
    const concept = existingConcept(hierarchy, id)
    if (!concept.heading) transaction.putConcept({ ...concept, heading: true })
    // A term that becomes a heading is spelled as the curator typed that.
    if (!concept.published && concept.label !== node.label && nameKey(concept.label) === nameKey(node.label))
      describe(transaction, id, { label: node.label })
  }
  return [...new Set(rows.map(({ id }) => id))]
}

/** Top concepts are accepted under it, other branches are proposed there, and the unsorted stay so. */
export function nameRoot(transaction: Transaction, label: string): ConceptId {
  const { hierarchy } = transaction
  const root = conceptFinder(transaction)(label, true)
  makeTop(transaction, root)
  const relation = defaultRelation(hierarchy, root)
  for (const { id, top } of [...hierarchy.concepts.values()]) {
    if (id === root || hierarchy.parentLinks(id).length > 0) continue
    if (top) accept(transaction, id, root, { relation, decided: 'bulk' })
    else if (hierarchy.hasChildren(id)) propose(transaction, { child: id, parent: root, pinned: true })
  }
  return root
}

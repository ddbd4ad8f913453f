import { InputError } from '../input-error'
import { openCandidates } from './candidates'
import type { Hierarchy } from './hierarchy'
import type { ConceptId, Link, Relation } from './model'
import { CycleRefusal, existingConcept, standingLink } from './refusal'
import type { Transaction } from './transaction'

interface Acceptance {
  relation?: Relation
  decided?: Link['decided']
  /** A proposed link that would close a cycle gives way. */
  overrule?: boolean
}

/** A topic under a heading, or where most links that the curator made between terms are topics; else a kind. */
export function defaultRelation(hierarchy: Hierarchy, parent: ConceptId): Relation {
  if (hierarchy.concepts.get(parent)?.heading) return 'topic'
  let lead = 0
  for (const link of hierarchy.links()) {
    if (link.status !== 'accepted' || hierarchy.concepts.get(link.parent)!.heading) continue
    lead += link.relation === 'topic' ? 1 : -1
  }
  return lead > 0 ? 'topic' : 'kind'
}

/** What the link between the two is, or would be if the curator made it. */
export function relationOf(hierarchy: Hierarchy, child: ConceptId, parent: ConceptId): Relation {
  const link = hierarchy.link(child, parent)
  return link && link.status !== 'rejected' ? (link.relation ?? 'kind') : defaultRelation(hierarchy, parent)
}

/** A later decision replaces an earlier one: the pair is no longer rejected, related or left. A cycle is refused. */
export function accept(
  transaction: Transaction,
  child: ConceptId,
  parent: ConceptId,
  how: Acceptance = {},
): void {
  const { hierarchy } = transaction
  existingConcept(hierarchy, parent)
  existingConcept(hierarchy, child)
  const chosen = how.relation ?? relationOf(hierarchy, child, parent)
  const relation = chosen === 'kind' ? undefined : chosen
  const present = hierarchy.link(child, parent)
  if (present?.status === 'accepted' && chosen === (present.relation ?? 'kind')) {
    // Only a look at this one link adds anything to an acceptance.
    if (!present.decided || how.decided) return
  }
  const overruled = clearCycles(transaction, child, parent, how.overrule)
  setRelated(transaction, child, parent, false)
  const concept = existingConcept(hierarchy, child)
  if (concept.top || concept.formerParents?.includes(parent)) {
    transaction.putConcept({
      ...concept,
      top: undefined,
      formerParents: without(concept.formerParents, parent),
    })
  }
  transaction.putLink({ child, parent, status: 'accepted', relation, decided: how.decided })
  adopt(transaction, child)
  adopt(transaction, parent)
  for (const guess of overruled) proposeInPlaceOf(transaction, guess)
}

function clearCycles(
  transaction: Transaction,
  child: ConceptId,
  parent: ConceptId,
  overrule = false,
): Link[] {
  const { hierarchy } = transaction
  const overruled: Link[] = []
  for (let path; (path = hierarchy.pathUp(parent, child));) {
    const guess = overrule ? path.findLast(({ status }) => status === 'proposed') : undefined
    if (!guess) throw new CycleRefusal(hierarchy, child, parent, path)
    transaction.removeLink(guess)
    overruled.push(guess)
  }
  return overruled
}

/** Makes a proposed group the curator's. One that stands at the top stays there. */
export function adopt(transaction: Transaction, id: ConceptId): void {
  const { hierarchy } = transaction
  const concept = existingConcept(hierarchy, id)
  if (!concept.status) return
  transaction.putConcept({
    ...concept,
    status: undefined,
    top: hierarchy.parentLinks(id).length === 0 || undefined,
  })
}

/** Proposes the link unless something decided speaks against it, the pair has one, or it would close a cycle. */
export function propose(transaction: Transaction, link: Omit<Link, 'status'>): boolean {
  const { hierarchy } = transaction
  const { child, parent } = link
  const { top, related } = existingConcept(hierarchy, child)
  if (top || related?.includes(parent) || hierarchy.link(child, parent) || hierarchy.pathUp(parent, child))
    return false
  const relation = hierarchy.concepts.get(parent)?.heading ? 'topic' : link.relation
  transaction.putLink({ ...link, status: 'proposed', relation, decided: undefined })
  return true
}

/** Takes a concept from under a parent, if it stands there. That teaches the drafter, and bans nothing. */
export function leave(transaction: Transaction, child: ConceptId, parent: ConceptId): void {
  const link = transaction.hierarchy.link(child, parent)
  if (!link || link.status === 'rejected') return
  const concept = existingConcept(transaction.hierarchy, child)
  transaction.removeLink(link)
  transaction.putConcept({
    ...concept,
    formerParents: [...(without(concept.formerParents, parent) ?? []), parent],
  })
}

export function move(
  transaction: Transaction,
  { child, from, to, ...how }: { child: ConceptId; from?: ConceptId; to: ConceptId } & Acceptance,
): void {
  if (from !== undefined && from !== to) leave(transaction, child, from)
  accept(transaction, child, to, how)
}

export function reject(transaction: Transaction, child: ConceptId, parent: ConceptId): void {
  const link = standingLink(transaction.hierarchy, child, parent)
  transaction.putLink({ child, parent, status: 'rejected', relation: link.relation })
  proposeInPlaceOf(transaction, link)
}

/** Gives a child that has lost its last link the best candidate that it can take. */
function proposeInPlaceOf(transaction: Transaction, { child, confidence, entropy }: Link): void {
  const { hierarchy } = transaction
  if (hierarchy.parentLinks(child).length > 0) return
  for (const next of openCandidates(hierarchy, child)) {
    // Only a method that gave the lost link a confidence has calibrated candidates.
    const nextConfidence = confidence === undefined ? undefined : next.probability
    if (propose(transaction, { child, parent: next.parent, confidence: nextConfidence, entropy })) return
  }
}

export function swap(transaction: Transaction, child: ConceptId, parent: ConceptId): void {
  const { hierarchy } = transaction
  const link = standingLink(hierarchy, child, parent)
  const wasTop = existingConcept(hierarchy, parent).top
  const above = hierarchy.parentLinks(parent)
  for (const each of [link, ...above]) transaction.removeLink(each)
  accept(transaction, parent, child, { relation: link.relation ?? 'kind', overrule: true })
  for (const { parent: grandparent, status, relation = 'kind', decided } of above) {
    if (status === 'accepted')
      accept(transaction, child, grandparent, { relation, decided: decided && 'bulk' })
    else propose(transaction, { child, parent: grandparent, pinned: true })
  }
  if (wasTop && hierarchy.parentLinks(child).length === 0) makeTop(transaction, child)
}

export function makeTop(transaction: Transaction, id: ConceptId, from?: ConceptId): void {
  const { hierarchy } = transaction
  for (const { parent } of hierarchy.parentLinks(id))
    if (parent === (from ?? parent)) leave(transaction, id, parent)
  const concept = existingConcept(hierarchy, id)
  if (hierarchy.parentLinks(id).length > 0 || (concept.top && !concept.status)) return
  transaction.putConcept({ ...concept, status: undefined, top: true })
}

export function relate(transaction: Transaction, first: ConceptId, second: ConceptId): void {
  if (first === second) throw new InputError('A concept cannot be related to itself.')
  setRelated(transaction, first, second, true)
  for (const [child, parent] of bothWays(first, second)) {
    adopt(transaction, child)
    const link = transaction.hierarchy.link(child, parent)
    if (link && link.status !== 'rejected') reject(transaction, child, parent)
  }
}

export function setRelated(
  transaction: Transaction,
  first: ConceptId,
  second: ConceptId,
  are: boolean,
): void {
  for (const [id, other] of bothWays(first, second)) {
    const concept = existingConcept(transaction.hierarchy, id)
    if (Boolean(concept.related?.includes(other)) === are) continue
    const related = are ? [...(concept.related ?? []), other] : without(concept.related, other)
    transaction.putConcept({ ...concept, related })
  }
}

function bothWays(first: ConceptId, second: ConceptId): [ConceptId, ConceptId][] {
  return [
    [first, second],
    [second, first],
  ]
}

function without(ids: ConceptId[] | undefined, id: ConceptId): ConceptId[] | undefined {
  const rest = ids?.filter((each) => each !== id)
  return rest?.length ? rest : undefined
}

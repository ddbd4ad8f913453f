import { InputError } from '../input-error'
import { openCandidates } from './candidates'
import type { ConceptId, Link, Relation } from './model'
import { CycleRefusal, existingConcept, standingLink } from './refusal'
import type { Transaction } from './transaction'

/** Adds a proposed or accepted link. A cycle is refused, unless `overrule` lets a guess on it give way. */
export function attach(transaction: Transaction, link: Link, overrule = false): void {
  const { hierarchy } = transaction
  const child = existingConcept(hierarchy, link.child)
  existingConcept(hierarchy, link.parent)
  const overruled: Link[] = []
  for (let path; (path = hierarchy.pathUp(link.parent, link.child));) {
    const guess = overrule ? path.findLast(({ status }) => status === 'proposed') : undefined
    if (!guess) throw new CycleRefusal(hierarchy, link.child, link.parent, path)
    transaction.removeLink(guess)
    overruled.push(guess)
  }
  if (child.top) transaction.putConcept({ ...child, top: undefined })
  transaction.putLink(link)
  for (const guess of overruled) proposeInPlaceOf(transaction, guess)
}

/** Proposes the link unless the pair has one already, the child is a top concept, or it would close a cycle. */
export function propose(transaction: Transaction, link: Omit<Link, 'status'>): boolean {
  const { hierarchy } = transaction
  const { child, parent } = link
  if (hierarchy.link(child, parent) || hierarchy.concepts.get(child)?.top) return false
  if (hierarchy.pathUp(parent, child)) return false
  transaction.putLink({ ...link, status: 'proposed', decided: undefined })
  return true
}

export function accept(
  transaction: Transaction,
  child: ConceptId,
  parent: ConceptId,
  { relation, overrule }: { relation?: Relation; overrule?: boolean } = {},
): void {
  const present = transaction.hierarchy.link(child, parent)
  const isPart = (relation ?? present?.relation) === 'part'
  if (present?.status === 'accepted' && !present.decided && isPart === (present.relation === 'part')) return
  const link: Link = { ...present, child, parent, status: 'accepted', decided: undefined }
  attach(transaction, { ...link, relation: isPart ? 'part' : undefined }, overrule)
}

/** Rejects the link, if it stands. */
export function ban(transaction: Transaction, child: ConceptId, parent: ConceptId): void {
  const link = transaction.hierarchy.link(child, parent)
  if (!link || link.status === 'rejected') return
  transaction.putLink({ ...link, status: 'rejected', decided: undefined })
}

export function reject(transaction: Transaction, child: ConceptId, parent: ConceptId): void {
  const link = standingLink(transaction.hierarchy, child, parent)
  ban(transaction, child, parent)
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
  standingLink(hierarchy, child, parent)
  const wasTop = existingConcept(hierarchy, parent).top
  const above = hierarchy.parentLinks(parent)
  ban(transaction, child, parent)
  for (const link of above) transaction.removeLink(link)
  accept(transaction, parent, child, { overrule: true })
  for (const { parent: grandparent, status, relation, decided } of above) {
    if (status === 'proposed') propose(transaction, { child, parent: grandparent })
    else if (hierarchy.link(child, grandparent)?.status !== 'rejected') {
      attach(transaction, { child, parent: grandparent, status, relation, decided })
    }
  }
  if (wasTop && hierarchy.parentLinks(child).length === 0) makeTop(transaction, child)
}

export function makeTop(transaction: Transaction, id: ConceptId): void {
  const concept = existingConcept(transaction.hierarchy, id)
  for (const { parent } of transaction.hierarchy.parentLinks(id)) ban(transaction, id, parent)
  if (!concept.top) transaction.putConcept({ ...concept, top: true })
}

export function relate(transaction: Transaction, first: ConceptId, second: ConceptId): void {
  if (first === second) throw new InputError('A concept cannot be related to itself.')
  setRelated(transaction, first, second, true)
  for (const [child, parent] of [
    [first, second],
    [second, first],
  ]) {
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
  for (const [id, other] of [
    [first, second],
    [second, first],
  ]) {
    const concept = existingConcept(transaction.hierarchy, id)
    const related = (concept.related ?? []).filter((each) => each !== other)
    if (are) related.push(other)
    transaction.putConcept({ ...concept, related: related.length > 0 ? related : undefined })
  }
}

export function acceptInBulk(transaction: Transaction, isWanted: (link: Link) => boolean): void {
  for (const link of [...transaction.hierarchy.links()]) {
    if (link.status === 'proposed' && isWanted(link)) {
      transaction.putLink({ ...link, status: 'accepted', decided: 'bulk' })
    }
  }
}

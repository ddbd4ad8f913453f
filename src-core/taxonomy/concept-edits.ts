import { InputError } from '../input-error'
import { newConceptId } from './concept-id'
import type { Edit } from './edit'
import { formerOf, lastOutFirst, restorePlace } from './former-place'
import type { Hierarchy } from './hierarchy'
import { accept, adopt, makeTop, propose, setRelated } from './link-edits'
import {
  isAccepted,
  type Concept,
  type ConceptId,
  type Former,
  type Relation,
  type RetiredConcept,
  type Suggestion,
} from './model'
import { existingConcept, existingTerm, standingLink } from './refusal'
import { putTerm, requiredLabel, withTextsOf } from './text-edits'
import type { Transaction } from './transaction'

/** A concept with no place yet. A suggestion of that very label is included in place of a twin. */
export function create(transaction: Transaction, typedLabel: string, heading?: boolean): ConceptId {
  const { hierarchy } = transaction
  const label = requiredLabel(typedLabel)
  const suggestion = suggestionNamed(hierarchy, label)
  const id = suggestion?.id ?? newConceptId(label, (each) => hierarchy.hasUsed(each))
  if (suggestion) include(transaction, id)
  transaction.putConcept({
    id,
    label,
    synonyms: [],
    ...hierarchy.concepts.get(id),
    ...(heading && { heading }),
  })
  return id
}

/** A concept that was given the label of a suggestion takes its place, or ticking that would make a twin. */
export function absorbSuggestion(transaction: Transaction, id: ConceptId): void {
  const concept = transaction.hierarchy.concepts.get(id)
  const suggestion = concept && suggestionNamed(transaction.hierarchy, concept.label)
  if (suggestion) merge(transaction, suggestion.id, id)
}

function suggestionNamed({ suggestions }: Hierarchy, label: string): Suggestion | undefined {
  return [...suggestions.values()].find((each) => each.label === label)
}

export function add(
  transaction: Transaction,
  { label, parent, heading }: Omit<Extract<Edit, { type: 'add' }>, 'type'>,
): ConceptId {
  const id = create(transaction, label, heading)
  if (parent === undefined) makeTop(transaction, id)
  else accept(transaction, id, parent)
  return id
}

export function addAbove(transaction: Transaction, edit: Extract<Edit, { type: 'addAbove' }>): ConceptId {
  const id = create(transaction, edit.label)
  if (edit.from !== undefined) {
    transaction.removeLink(standingLink(transaction.hierarchy, edit.child, edit.from))
    propose(transaction, { child: id, parent: edit.from, pinned: true })
  }
  accept(transaction, edit.child, id, { relation: edit.relation })
  return id
}

export function include(transaction: Transaction, id: ConceptId): void {
  const suggestion = transaction.hierarchy.suggestions.get(id)
  if (!suggestion) return
  const { excluded, former, ...concept } = suggestion
  transaction.remove('suggestions', id)
  transaction.putConcept(concept)
}

/** Brings back what was excluded or deleted: whole, and where it stood. */
export function bringBack(transaction: Transaction, ids: ConceptId[]): void {
  const { suggestions, retired } = transaction.hierarchy
  const formerPlace = (id: ConceptId): Former | undefined => (suggestions.get(id) ?? retired.get(id))?.former
  for (const id of lastOutFirst(ids, formerPlace)) {
    const former = formerPlace(id)
    include(transaction, id)
    revive(transaction, id)
    if (former) restorePlace(transaction, former)
  }
}

function revive(transaction: Transaction, id: ConceptId): void {
  const retired = transaction.hierarchy.retired.get(id)
  if (!retired) return
  const { replacedBy, former, synonyms = [], ...concept } = retired
  transaction.remove('retired', id)
  transaction.putConcept({
    ...former?.concept,
    ...concept,
    synonyms,
    status: undefined,
    related: undefined,
    top: undefined,
  })
}

/** Others may refer to a published concept, so that one stays on record as deleted. */
export function exclude(transaction: Transaction, id: ConceptId): void {
  const concept = transaction.hierarchy.concepts.get(id)
  if (!concept) return
  if (concept.published || concept.status) return remove(transaction, id)
  const former = takeOut(transaction, id)
  transaction.put('suggestions', { ...concept, related: undefined, top: undefined, excluded: true, former })
}

export function remove(transaction: Transaction, id: ConceptId): void {
  const { excluded, former, ...term }: Suggestion = existingTerm(transaction.hierarchy, id)
  const { concept, links = [] } = transaction.hierarchy.concepts.has(id)
    ? takeOut(transaction, id)
    : (former ?? {})
  retire(transaction, term, {
    former: { concept: { ...term, top: concept?.top, related: concept?.related }, links },
  })
}

/** Takes a concept out of the hierarchy. Its children move up, and those that were accepted are so there. */
function takeOut(transaction: Transaction, id: ConceptId): Former {
  const { hierarchy } = transaction
  const { top, heading } = existingConcept(hierarchy, id)
  const former = formerOf(hierarchy, id)
  const links = hierarchy.parentLinks(id)
  const above = links.some(isAccepted) ? links.filter(isAccepted) : links
  const below = hierarchy.childLinks(id)
  detach(transaction, id)
  for (const lower of below) {
    const { child } = lower
    for (const upper of above) {
      const relation = combined(lower.relation, upper.relation)
      if (!isAccepted(lower))
        propose(transaction, { child, parent: upper.parent, relation, pinned: lower.pinned })
      else if (hierarchy.link(child, upper.parent)?.status !== 'accepted')
        accept(transaction, child, upper.parent, { relation: relation ?? 'kind', decided: 'bulk' })
    }
    // A term that loses its heading is unsorted, and no main group.
    const isMember = heading && !hierarchy.concepts.get(child)!.heading && !hierarchy.hasChildren(child)
    if (top && !isMember && isAccepted(lower) && hierarchy.parentLinks(child).length === 0)
      makeTop(transaction, child)
  }
  return former
}

/** Two links in a row amount to the looser of their relations. */
function combined(...relations: (Relation | undefined)[]): Relation | undefined {
  return (['topic', 'part'] as const).find((relation) => relations.includes(relation))
}

function detach(transaction: Transaction, id: ConceptId): void {
  for (const other of transaction.hierarchy.concepts.get(id)?.related ?? [])
    setRelated(transaction, id, other, false)
  transaction.removeConcept(id)
}

export function merge(transaction: Transaction, id: ConceptId, intoId: ConceptId): void {
  const { hierarchy } = transaction
  if (id === intoId) throw new InputError('A concept cannot be merged with itself.')
  const term = existingTerm(hierarchy, id)
  const isIncluded = hierarchy.concepts.has(id)
  if (isIncluded) include(transaction, intoId)
  putTerm(transaction, withTextsOf(existingTerm(hierarchy, intoId), term, hierarchy.metadata.language))
  if (isIncluded) handOverLinks(transaction, term, intoId)
  retire(transaction, term, { replacedBy: intoId })
}

/** The heir stays where it is, but for a guess that one of the concept's decisions takes the place of. */
function handOverLinks(transaction: Transaction, { id, top, related = [] }: Concept, heir: ConceptId): void {
  const { hierarchy } = transaction
  const links = hierarchy.linksTouching(id)
  detach(transaction, id)
  const inherited = links
    .map((link) => (link.child === id ? { ...link, child: heir } : { ...link, parent: heir }))
    .filter(({ child, parent }) => child !== parent)
  const survivor = existingConcept(hierarchy, heir)
  // A heading without a parent is a main group, accepted or not. A term without one is only unsorted.
  const staysOnTop = survivor.top || (survivor.heading && hierarchy.parentLinks(heir).length === 0)
  for (const { child, parent, relation = 'kind', decided } of inherited.filter(isAccepted)) {
    // A concept that merges into its ancestor gives up the place that it had below that.
    if (child === heir && (staysOnTop || hierarchy.pathUp(parent, heir))) continue
    if (hierarchy.link(child, parent)?.status === 'accepted') continue
    if (child === heir) dropProposals(transaction, heir)
    accept(transaction, child, parent, { relation, decided, overrule: true })
  }
  for (const link of inherited) {
    if (hierarchy.link(link.child, link.parent)) continue
    if (link.status === 'rejected') transaction.putLink(link)
    else if (link.child === heir && staysOnTop) continue
    else if (link.status === 'proposed' && hierarchy.parentLinks(link.child).length === 0)
      propose(transaction, link)
  }
  for (const other of related)
    if (other !== heir && !hierarchy.areLinked(heir, other)) setRelated(transaction, heir, other, true)
  if (top && hierarchy.parentLinks(heir).length === 0) makeTop(transaction, heir)
  adopt(transaction, heir)
}

function dropProposals(transaction: Transaction, id: ConceptId): void {
  for (const link of transaction.hierarchy.parentLinks(id))
    if (!isAccepted(link)) transaction.removeLink(link)
}

export function asRetired({
  id,
  label,
  synonyms,
  iri,
  published,
  formerLabels,
  heading,
  status,
}: Concept): RetiredConcept {
  return {
    id,
    label,
    iri,
    published,
    formerLabels,
    heading,
    status,
    synonyms: synonyms.length > 0 ? synonyms : undefined,
  }
}

function retire(
  transaction: Transaction,
  term: Concept,
  fate: Pick<RetiredConcept, 'former' | 'replacedBy'>,
): void {
  transaction.remove('suggestions', term.id)
  transaction.put('retired', { ...asRetired(term), ...fate })
}

import { InputError } from '../input-error'
import { newConceptId } from './concept-id'
import type { ConceptText, Edit } from './edit'
import { accept, attach, makeTop, propose, setRelated } from './link-edits'
import type { Concept, ConceptId, Link, RetiredConcept, Translation } from './model'
import { existingConcept, standingLink } from './refusal'
import type { Transaction } from './transaction'

export function tidyLabel(label: string): string {
  return label.normalize('NFC').replace(/\s+/g, ' ').trim()
}

function requiredLabel(label: string): string {
  if (!tidyLabel(label)) throw new InputError('A concept needs a label.')
  return tidyLabel(label)
}

function distinctNames(names: string[], ownLabel?: string): string[] {
  return [...new Set(names.map(tidyLabel))].filter((name) => name && name !== ownLabel)
}

function unlessEmpty(names: string[]): string[] | undefined {
  return names.length > 0 ? names : undefined
}

function create(transaction: Transaction, typedLabel: string): ConceptId {
  const label = requiredLabel(typedLabel)
  const id = newConceptId(label, (each) => transaction.hierarchy.hasUsed(each))
  transaction.putConcept({ id, label, synonyms: [], edited: true })
  return id
}

export function add(transaction: Transaction, label: string, parent?: ConceptId): ConceptId {
  const id = create(transaction, label)
  if (parent === undefined) makeTop(transaction, id)
  else accept(transaction, id, parent)
  return id
}

export function addAbove(transaction: Transaction, edit: Extract<Edit, { type: 'addAbove' }>): ConceptId {
  const id = create(transaction, edit.label)
  if (edit.from !== undefined) {
    transaction.removeLink(standingLink(transaction.hierarchy, edit.child, edit.from))
    propose(transaction, { child: id, parent: edit.from })
  }
  accept(transaction, edit.child, id, { relation: edit.relation })
  return id
}

export function describe(transaction: Transaction, id: ConceptId, text: ConceptText): void {
  const before = existingConcept(transaction.hierarchy, id)
  const label = text.label === undefined ? before.label : requiredLabel(text.label)
  const synonyms = distinctNames(text.synonyms ?? before.synonyms, label)
  const removed = distinctNames([...(before.removedSynonyms ?? []), ...before.synonyms])
  transaction.putConcept({
    ...before,
    label,
    synonyms,
    definition: (text.definition ?? before.definition)?.trim() || undefined,
    note: (text.note ?? before.note)?.trim() || undefined,
    formerLabels: unlessEmpty(distinctNames([...(before.formerLabels ?? []), before.label], label)),
    removedSynonyms: unlessEmpty(removed.filter((name) => !synonyms.includes(name))),
    edited: true,
  })
}

export function remove(transaction: Transaction, id: ConceptId): void {
  const { hierarchy } = transaction
  const above = hierarchy.parentLinks(id)
  const below = hierarchy.childLinks(id)
  retire(transaction, existingConcept(hierarchy, id))
  for (const lower of below) {
    for (const upper of above) {
      const relation = lower.relation === 'part' || upper.relation === 'part' ? 'part' : undefined
      const link = { child: lower.child, parent: upper.parent, relation } as const
      if (hierarchy.link(link.child, link.parent)) continue
      // The two links formed no cycle, so their shortcut forms none.
      if (lower.status === 'accepted' && upper.status === 'accepted') {
        transaction.putLink({ ...link, status: 'accepted', decided: 'bulk' })
      } else transaction.putLink({ ...link, status: 'proposed' })
    }
  }
}

export function merge(transaction: Transaction, id: ConceptId, intoId: ConceptId): void {
  const { hierarchy } = transaction
  if (id === intoId) throw new InputError('A concept cannot be merged with itself.')
  const concept = existingConcept(hierarchy, id)
  const into = existingConcept(hierarchy, intoId)
  const links = hierarchy.linksTouching(id)

  const translations = { ...into.translations }
  for (const [language, text] of Object.entries(concept.translations ?? {})) {
    translations[language] = mergedText(translations[language] ?? {}, text)
  }
  transaction.putConcept({
    ...into,
    ...mergedText(into, concept),
    label: into.label,
    translations: Object.keys(translations).length > 0 ? translations : undefined,
    edited: true,
  })
  retire(transaction, concept, intoId)
  for (const other of concept.related ?? [])
    if (other !== intoId) setRelated(transaction, intoId, other, true)

  const heir = (each: ConceptId): ConceptId => (each === id ? intoId : each)
  const inherited = links
    .map((link): Link => ({ ...link, child: heir(link.child), parent: heir(link.parent) }))
    .filter(({ child, parent }) => child !== parent)
  for (const link of inherited) if (link.status !== 'proposed') inheritDecision(transaction, link)
  for (const link of inherited) {
    if (link.status === 'proposed' && hierarchy.parentLinks(link.child).length === 0)
      propose(transaction, link)
  }
  if (concept.top && hierarchy.parentLinks(intoId).length === 0) {
    transaction.putConcept({ ...existingConcept(hierarchy, intoId), top: true })
  }
}

/** The remaining concept's own decision on the same pair wins. */
function inheritDecision(transaction: Transaction, link: Link): void {
  const own = transaction.hierarchy.link(link.child, link.parent)
  if (own && own.status !== 'proposed') return
  if (link.status === 'rejected') transaction.putLink(link)
  else attach(transaction, link, true)
}

function mergedText(kept: Translation, other: Translation): Translation & { synonyms: string[] } {
  const label = kept.label ?? other.label
  const joined = (...texts: (string | undefined)[]): string | undefined =>
    [...new Set(texts.filter(Boolean))].join('\n\n') || undefined
  return {
    label,
    synonyms: distinctNames([...(kept.synonyms ?? []), other.label ?? '', ...(other.synonyms ?? [])], label),
    definition: joined(kept.definition, other.definition),
    note: joined(kept.note, other.note),
  }
}

export function asRetired({ id, label, iri, published, formerLabels }: Concept): RetiredConcept {
  return { id, label, iri, published, formerLabels }
}

function retire(transaction: Transaction, concept: Concept, replacedBy?: ConceptId): void {
  for (const other of concept.related ?? []) setRelated(transaction, concept.id, other, false)
  transaction.removeConcept(concept.id)
  for (const earlier of [...transaction.hierarchy.retired.values()]) {
    if (earlier.replacedBy === concept.id) transaction.putRetired({ ...earlier, replacedBy })
  }
  transaction.putRetired({ ...asRetired(concept), replacedBy })
}

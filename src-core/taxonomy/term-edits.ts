import { InputError } from '../input-error'
import { limits } from '../io/limits'
import { counted, grouped } from '../wording'
import { bringBack, exclude, include, merge } from './concept-edits'
import { newConceptId } from './concept-id'
import type { IncomingTerm, TermEdit } from './edit'
import { Gate, heirOf } from './gate'
import { adopt } from './link-edits'
import type { ConceptId } from './model'
import { distinctNames, tidyLabel } from './names'
import { existingTerm } from './refusal'
import { putTerm } from './text-edits'
import type { Transaction } from './transaction'

export interface AddedTerms {
  /** Each term's concept, suggestion or deleted concept. */
  ids: ConceptId[]
  added: ConceptId[]
  suggested: ConceptId[]
  /** The labels of the terms that were there already, perhaps under another name. */
  present: string[]
  /** The labels of the terms that stay out, because the curator deleted them. */
  deleted: string[]
}

/** Lets terms in through the gate. One that is there already only adds its synonyms. */
export function addTerms(
  transaction: Transaction,
  { terms, found, revive: revives }: Omit<Extract<TermEdit, { type: 'addTerms' }>, 'type'>,
): AddedTerms {
  const { hierarchy } = transaction
  const admissions = new Gate(hierarchy).admitAll(terms.map(({ label }) => label))
  const result: AddedTerms = { ids: [], added: [], suggested: [], present: [], deleted: [] }
  const isLater = hierarchy.isArranged
  const revived = new Set(
    revives ? admissions.flatMap((each) => (each.status === 'deleted' ? each.id : [])) : [],
  )
  bringBack(transaction, [...revived])
  const created = new Map<string, ConceptId>()
  terms.forEach(({ label, synonyms, suggested }, at) => {
    const admission = admissions[at]
    let id = admission.status === 'new' ? created.get(tidyLabel(label)) : admission.id
    if (id === undefined) {
      id = newConceptId(tidyLabel(label), (each) => hierarchy.hasUsed(each))
      created.set(tidyLabel(label), id)
      transaction.put(suggested ? 'suggestions' : 'concepts', {
        id,
        label,
        synonyms,
        ...(isLater && { addedLater: true }),
      })
      result[suggested ? 'suggested' : 'added'].push(id)
    } else if (revived.delete(id)) result.added.push(id)
    else if (hierarchy.retired.has(id)) result.deleted.push(label)
    else if (found) result.present.push(label)
    else {
      const waiting = hierarchy.suggestions.get(id)
      if (waiting && !waiting.excluded && !suggested) {
        include(transaction, id)
        result.added.push(id)
      } else if (admission.status === 'present') result.present.push(label)
      if (!waiting && hierarchy.concepts.has(id)) adopt(transaction, id)
      addSynonyms(transaction, id, synonyms)
    }
    result.ids.push(id)
  })
  const size = hierarchy.concepts.size + hierarchy.suggestions.size
  if (created.size > 0 && size > limits.terms)
    throw new InputError(`A project may have ${grouped(limits.terms)} terms at most. Nothing was added.`)
  return result
}

function addSynonyms(transaction: Transaction, id: ConceptId, synonyms: string[]): void {
  const term = existingTerm(transaction.hierarchy, id)
  const known = new Set([term.label, ...term.synonyms, ...(term.removedSynonyms ?? [])].map(tidyLabel))
  const fresh = distinctNames(synonyms).filter((synonym) => !known.has(synonym))
  if (fresh.length > 0) putTerm(transaction, { ...term, synonyms: [...term.synonyms, ...fresh] })
}

/** A VOSviewer thesaurus folds the terms that it replaces into their replacements, and excludes those it ignores. */
export function applyThesaurus(
  transaction: Transaction,
  terms: IncomingTerm[],
  ignored: string[],
): AddedTerms {
  const { hierarchy } = transaction
  const gate = new Gate(hierarchy)
  const presentAs = (names: string[]): ConceptId[] =>
    names.map((name) => gate.admit(name)).flatMap((each) => (each.status === 'present' ? each.id : []))
  const replaced = terms.map(({ synonyms }) => presentAs(synonyms))
  const unwanted = presentAs(ignored)
  const result = addTerms(transaction, { terms })
  replaced.forEach((ids, at) => {
    for (const id of ids) {
      const [term, into] = [id, result.ids[at]].map((each) => heirOf(hierarchy, each))
      if (term !== undefined && into !== undefined && term !== into) merge(transaction, term, into)
    }
  })
  for (const id of unwanted) if (!result.ids.includes(id)) exclude(transaction, id)
  return result
}

export function describeAdded({ added, suggested, present, deleted }: AddedTerms): string {
  const rest = [
    present.length > 0 && `${grouped(present.length)} already there`,
    deleted.length > 0 && `${grouped(deleted.length)} deleted earlier`,
  ].filter(Boolean)
  const more = suggested.length > 0 ? `, and ${grouped(suggested.length)} more to pick from` : ''
  return `Added ${counted(added.length, 'new term')}${more}${rest.length > 0 ? ` (${rest.join(', ')})` : ''}`
}

import { asOneEdit, type ConceptText, type Edit } from '@core/taxonomy/edit'
import { Gate } from '@core/taxonomy/gate'
import type { Concept, ConceptId } from '@core/taxonomy/model'
import { applyEdit, applyWithNotice } from '../state/editing'
import { attempt } from '../state/notices.svelte'
import type { Session } from '../state/session.svelte'
import { termViewOf } from './term-view.svelte'

const idsOf = (terms: Concept[]): ConceptId[] => terms.map(({ id }) => id)

function apply(session: Session, edit: Edit): Promise<void> {
  return attempt(() => applyWithNotice(session, edit))
}

/** A tick speaks for itself, unless links or exported concepts go with it. */
export function setIncluded(session: Session, terms: Concept[], included: boolean): void {
  const edit: Edit = { type: included ? 'include' : 'exclude', concepts: idsOf(terms) }
  if (!included) termViewOf(session).keepInSight(idsOf(terms))
  if (terms.length > 1 || session.hierarchy.isArranged) void apply(session, edit)
  else void attempt(() => applyEdit(session, edit))
}

export function deleteTerms(session: Session, terms: Concept[]): void {
  const concepts = idsOf(terms).filter((id) => !session.hierarchy.retired.has(id))
  void apply(session, { type: 'deleteAll', concepts })
}

export function bringBack(session: Session, labels: string[]): void {
  void apply(session, {
    type: 'addTerms',
    terms: labels.map((label) => ({ label, synonyms: [] })),
    revive: true,
  })
}

export async function mergeTerms(session: Session, terms: Concept[], into: ConceptId): Promise<void> {
  await apply(session, { type: 'mergeAll', concepts: idsOf(terms), into })
  termViewOf(session).select(into)
}

export function mergeIntoOlder(session: Session, pairs: (readonly [ConceptId, ConceptId])[]): void {
  const edits = pairs.map(([concept, into]): Edit => ({ type: 'merge', concept, into }))
  void apply(session, asOneEdit(edits, `Merged ${edits.length} likely synonyms`))
}

export function describeTerm(session: Session, { id }: Concept, text: ConceptText): void {
  void apply(session, { type: 'describe', concept: id, text })
}

/** Giving a term the very label of another merges the two. */
export function renameTerm(session: Session, term: Concept, label: string): void {
  const twin = new Gate(session.hierarchy).admit(label)
  const isTaken =
    twin.status === 'present' && twin.id !== term.id && session.hierarchy.ownLabel(twin.id) === label
  if (isTaken) void mergeTerms(session, [term], twin.id)
  else describeTerm(session, term, { label })
}

import type { Concept } from '@core/taxonomy/model'
import { lastingConcepts } from '@core/terms/concepts-of-terms'
import type { ListedTerm, Term } from '@core/terms/term'
import { merged, rewritten, withInclusion } from '@core/terms/term-edits'
import { counted } from '@core/wording'
import { applyWithNotice } from '../state/editing'
import { attempt } from '../state/notices.svelte'
import type { Session } from '../state/session.svelte'
import { editTerms } from './edit-terms'
import { termViewOf } from './term-view.svelte'

const labelsOf = (terms: ListedTerm[]): Set<string> => new Set(terms.map(({ label }) => label))

const subjectOf = (concepts: Concept[]): string =>
  concepts.length === 1 ? `“${concepts[0].label}”` : counted(concepts.length, 'concept')

/** Why a redraft will not drop these. Empty if there are none. */
export function describeLasting(concepts: Concept[]): string {
  if (concepts.length === 0) return ''
  const [stay, they] = concepts.length === 1 ? ['stays', 'it was'] : ['stay', 'they were']
  return `${subjectOf(concepts)} ${stay} in the taxonomy, since ${they} worked on, imported or exported.`
}

function withLasting(session: Session, terms: ListedTerm[], done: string): string {
  return `${done} ${describeLasting(lastingConcepts(session.hierarchy, terms))}`.trim()
}

export function setIncluded(session: Session, terms: ListedTerm[], included: boolean): void {
  const done = `${included ? 'Included' : 'Excluded'} ${counted(terms.length, 'term')}.`
  void attempt(() =>
    editTerms(session, {
      change: (list) => withInclusion(list, labelsOf(terms), included),
      describe() {
        const text = included ? done : withLasting(session, terms, done)
        return terms.length > 1 || text !== done ? text : undefined
      },
    }),
  )
}

export function removeTerms(session: Session, terms: ListedTerm[]): void {
  const labels = labelsOf(terms)
  void attempt(() =>
    editTerms(session, {
      change: (list) => list.filter(({ label }) => !labels.has(label)),
      describe: () => withLasting(session, terms, `Removed ${counted(terms.length, 'term')} from the list.`),
    }),
  )
}

export function mergeTerms(session: Session, terms: ListedTerm[], kept: string): void {
  void attempt(async () => {
    await editTerms(session, {
      change: (list) => merged(list, labelsOf(terms), kept),
      describe: () => `Merged ${terms.length} terms into “${kept}”.`,
    })
    termViewOf(session).select(kept)
  })
}

export function rewriteTerm(session: Session, label: string, term: Term): void {
  const view = termViewOf(session)
  void attempt(async () => {
    await editTerms(session, {
      change: (list) => rewritten(list, label, term),
      describe: (before, after) =>
        `${after.length < before.length ? 'Merged into' : 'Changed'} “${term.label}”.`,
      renamed: new Map([[label, term.label]]),
    })
    if (view.cursor === label) view.select(term.label)
  })
}

export function deleteConcepts(session: Session, concepts: Concept[]): void {
  const edits = concepts.map(({ id }) => ({ type: 'delete', concept: id }) as const)
  void attempt(() =>
    applyWithNotice(session, { type: 'batch', summary: `Deleted ${subjectOf(concepts)}`, edits }),
  )
}

import type { ListedTerm, Term } from '@core/terms/term'
import { merged, rewritten, withInclusion } from '@core/terms/term-edits'
import { counted } from '@core/wording'
import { attempt } from '../state/notices.svelte'
import type { Session } from '../state/session.svelte'
import { editTerms } from './edit-terms'
import { termViewOf } from './term-view.svelte'

const labelsOf = (terms: ListedTerm[]): Set<string> => new Set(terms.map(({ label }) => label))

export function setIncluded(session: Session, terms: ListedTerm[], included: boolean): void {
  const describe = (): string => `${included ? 'Included' : 'Excluded'} ${counted(terms.length, 'term')}.`
  void attempt(() =>
    editTerms(
      session,
      (list) => withInclusion(list, labelsOf(terms), included),
      terms.length > 1 ? describe : undefined,
    ),
  )
}

export function removeTerms(session: Session, terms: ListedTerm[]): void {
  const labels = labelsOf(terms)
  const describe = (): string => `Removed ${counted(terms.length, 'term')} from the list.`
  void attempt(() => editTerms(session, (list) => list.filter(({ label }) => !labels.has(label)), describe))
}

export function mergeTerms(session: Session, terms: ListedTerm[], kept: string): void {
  void attempt(async () => {
    await editTerms(
      session,
      (list) => merged(list, labelsOf(terms), kept),
      () => `Merged ${terms.length} terms into “${kept}”.`,
    )
    termViewOf(session).select(kept)
  })
}

export function rewriteTerm(session: Session, label: string, term: Term): void {
  const view = termViewOf(session)
  void attempt(async () => {
    const describe = (before: Term[], after: Term[]): string =>
      `${after.length < before.length ? 'Merged into' : 'Changed'} “${term.label}”.`
    await editTerms(session, (list) => rewritten(list, label, term), describe)
    if (view.cursor === label) view.select(term.label)
  })
}

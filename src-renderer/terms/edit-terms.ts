import type { ListedTerm } from '@core/terms/term'
import { notify } from '../state/notices.svelte'
import type { Session } from '../state/session.svelte'

/** Stores an edit of the term list. With `describe`, it also says what was done and offers to undo it. */
export function editTerms(
  session: Session,
  edit: (list: ListedTerm[]) => ListedTerm[],
  describe?: (before: ListedTerm[], after: ListedTerm[]) => string,
): Promise<void> {
  return session.commit(() => {
    const before = session.terms
    const after = edit(before)
    const undo = (): Promise<void> =>
      editTerms(session, (list) => {
        if (list !== after)
          throw new Error('The terms have been changed since, so that can no longer be undone.')
        return before
      })
    return {
      terms: after,
      onStored: describe && (() => notify(describe(before, after), { label: 'Undo', run: undo })),
    }
  })
}

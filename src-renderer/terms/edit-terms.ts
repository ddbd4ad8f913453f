import { planEdit, type Step } from '@core/taxonomy/plan-edit'
import { editsForTerms } from '@core/terms/concepts-of-terms'
import type { ListedTerm } from '@core/terms/term'
import { travel } from '../state/editing'
import { notify } from '../state/notices.svelte'
import type { Session } from '../state/session.svelte'

interface TermEdit {
  change(list: ListedTerm[]): ListedTerm[]
  /** What was done, as a sentence. Without one, the curator is neither told nor offered an undo. */
  describe(before: ListedTerm[], after: ListedTerm[]): string | undefined
  /** From old labels to new ones. */
  renamed?: Map<string, string>
}

/** Stores an edit of the term list, along with what it means for the taxonomy. */
export function editTerms(session: Session, { change, describe, renamed }: TermEdit): Promise<void> {
  return session.commit(() => {
    const { terms: before, hierarchy } = session
    const after = change(before)
    const done = describe(before, after)
    const edits = hierarchy.concepts.size > 0 ? editsForTerms(hierarchy, before, after, renamed) : []
    const summary = done?.replace(/\.$/, '') ?? 'Changed the terms'
    const step =
      edits.length > 0
        ? { ...planEdit(hierarchy, { type: 'batch', summary, edits }), terms: { before, after } }
        : undefined
    return {
      terms: after,
      changes: step?.changes,
      log: step && { how: 'single', summary },
      onStored() {
        if (step) session.history.record(step)
        if (!done) return
        const text = step ? `${done} The taxonomy has changed with it.` : done
        notify(text, { label: 'Undo', run: () => undo(session, before, after, step) })
      },
    }
  })
}

async function undo(session: Session, before: ListedTerm[], after: ListedTerm[], step?: Step): Promise<void> {
  await session.commit(() => {
    if (session.terms !== after || (step && session.history.next('undo') !== step))
      throw new Error('The project has changed since, so that can no longer be undone.')
    return step ? undefined : { terms: before }
  })
  if (step) await travel(session, 'undo')
}

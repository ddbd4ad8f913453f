import type { Edit } from '@core/taxonomy/edit'
import { isBulk, planEdit, type Step } from '@core/taxonomy/plan-edit'
import type { Direction } from '@core/taxonomy/undo-history'
import { notify } from './notices.svelte'
import type { Session } from './session.svelte'

/**
 * The one path for edits: planned, stored, then shown. Throws with the reason if the edit is refused.
 * A function is asked for the edit only when its turn comes, so that quick key presses each see the last one's result.
 */
export function applyEdit(
  session: Session,
  wanted: Edit | (() => Edit | undefined),
  onStored?: (step: Step) => void,
): Promise<void> {
  return session.commit(() => {
    const edit = typeof wanted === 'function' ? wanted() : wanted
    if (!edit) return undefined
    const step = planEdit(session.hierarchy, edit)
    if (step.changes.length === 0) return undefined
    return {
      changes: step.changes,
      log: { how: isBulk(edit) ? 'bulk' : 'single', summary: step.summary, concept: step.concept },
      onStored() {
        session.history.record(step)
        onStored?.(step)
      },
    }
  })
}

export function travel(
  session: Session,
  direction: Direction,
  onStored?: (step: Step) => void,
): Promise<void> {
  return session.commit(() => {
    const step = session.history.plan(session.hierarchy, direction)
    if (!step) return undefined
    const summary = `${direction === 'undo' ? 'Undid' : 'Redid'}: ${step.summary}`
    return {
      changes: step.changes,
      log: { how: direction, summary, concept: step.concept },
      onStored() {
        session.history.settle(direction, step)
        onStored?.({ ...step, summary })
      },
    }
  })
}

/** Away from the Curate screen nothing shows what an edit did, so a notice says it and offers to undo it. */
export function applyWithNotice(session: Session, edit: Edit): Promise<void> {
  return applyEdit(session, edit, (step) =>
    notify(`${step.summary}.`, {
      label: 'Undo',
      run: () => session.history.next('undo') === step && travel(session, 'undo'),
    }),
  )
}

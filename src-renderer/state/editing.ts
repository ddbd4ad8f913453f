import { editCommit, travelCommit } from '@core/project/commits'
import type { Direction } from '@core/project/undo-history'
import type { Edit } from '@core/taxonomy/edit'
import type { Step } from '@core/taxonomy/plan-edit'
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
    const commit = edit && editCommit(session, edit)
    return commit && { ...commit, onStored: () => onStored?.(session.history.next('undo')!) }
  })
}

export function travel(
  session: Session,
  direction: Direction,
  onStored?: (step: Step) => void,
): Promise<void> {
  return session.commit(() => {
    const commit = travelCommit(session, direction)
    return commit && { ...commit, onStored: () => onStored?.({ ...commit.log!, changes: commit.changes! }) }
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

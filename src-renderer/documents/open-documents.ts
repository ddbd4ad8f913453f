import { app } from '../state/app.svelte'
import type { Session } from '../state/session.svelte'
import DocumentsDialog from './DocumentsDialog.svelte'
import { documentsViewOf } from './documents-view.svelte'
import type { Scope } from './scope'

/** Shows some documents over the present screen, so that the curator keeps their place. */
export function openDocuments(session: Session, scope: Scope): void {
  documentsViewOf(session).dialogScope = scope
  app.dialog = DocumentsDialog
}

import { perSession } from '../state/per-session.svelte'
import type { Scope } from './scope'

export type DocumentsTab = 'browse' | 'coverage' | 'files'

class DocumentsView {
  /** Until the curator chooses one, the files come first in a new project, and the documents after that. */
  tab = $state<DocumentsTab>()
  scope = $state.raw<Scope>({ kind: 'all' })
  /** What `DocumentsDialog` shows. */
  dialogScope = $state.raw<Scope>({ kind: 'all' })

  browse(scope: Scope): void {
    this.scope = scope
    this.tab = 'browse'
  }
}

export const documentsViewOf = perSession(() => new DocumentsView())

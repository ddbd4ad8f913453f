import type { Component } from 'svelte'
import type { ConceptId } from '@core/taxonomy/model'
import type { Selection } from '../curate/selection'
import { JobRun } from './job-run.svelte'
import type { Session } from './session.svelte'

export type ScreenName =
  'start' | 'documents' | 'terms' | 'curate' | 'review' | 'versions' | 'checks' | 'evaluate' | 'study'

export type DialogName =
  | 'export'
  | 'saveVersion'
  | 'backups'
  | 'help'
  | 'search'
  | 'renameProject'
  | 'move'
  | 'addParent'
  | 'merge'
  | 'addConcept'
  | 'editConcept'
  | 'acceptAbove'
  | 'fromList'
  | 'headings'
  | 'outline'
  | 'nameRoot'
  | 'flatten'
  | 'likelySynonyms'
  | 'group'
  | 'split'
  | 'delete'
  | 'swap'

export type ProjectDialog = Component<{ session: Session; onclose: () => void }>

class AppState {
  session = $state.raw<Session>()
  screen = $state<ScreenName>('start')
  dialog = $state.raw<DialogName | ProjectDialog>()
  /** All views share it. */
  selection = $state.raw<Selection>()
  /** Counts the calls of `jumpTo`, after each of which the views bring the selection into sight. */
  jumps = $state(0)
  /** A job that the whole window waits for, such as a draft. */
  readonly foreground = new JobRun()
  /** What the foreground job is for, as the title of its dialog. */
  foregroundTitle = $state('')
  /** Lines about the last draft or import, shown until they are dismissed. */
  report = $state.raw<{ title: string; lines: string[] }>()

  /** Shows a concept on the Curate screen. */
  jumpTo(concept: ConceptId, parent?: ConceptId): void {
    this.selection = { concept, parent }
    this.screen = 'curate'
    this.jumps++
  }
}

export const app = new AppState()

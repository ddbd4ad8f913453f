import type { Edit } from '@core/taxonomy/edit'
import type { Link } from '@core/taxonomy/model'
import type { Mode } from '../curate/modes'
import type { Place } from '../curate/selection'
import type { Subject } from '../curate/subject'
import { workbenchOf, type Workbench } from '../curate/workbench.svelte'
import { app } from '../state/app.svelte'
import { hasConcepts } from './app-commands'
import type { Command } from './command'

export type Name = Omit<Command, 'run' | 'enabled'>

export const bench = (): Workbench => workbenchOf(app.session!)
export const isCurating = (): boolean => app.screen === 'curate' && hasConcepts()
export const isIn = (...modes: Mode[]): boolean => isCurating() && modes.includes(bench().mode)
export const hasSelection = (): boolean => isCurating() && bench().places.length > 0
/** The concept that is selected, if only one is. */
export const subject = (): Subject | undefined =>
  isCurating() && !bench().hasMany ? bench().subject : undefined
export const hasSubject = (): boolean => subject() !== undefined

/**
 * A command that is one edit of the selection, and is enabled whenever that edit makes sense.
 * Without `ofMany`, it is for one concept only.
 */
export function editing(
  name: Name,
  ofOne: (subject: Subject) => Edit | undefined,
  ofMany?: (places: Place[]) => Edit,
): Command {
  const editOf = (subject: Subject): Edit | undefined =>
    bench().hasMany ? ofMany?.(bench().places) : ofOne(subject)
  return {
    ...name,
    enabled: () =>
      hasSelection() && (bench().hasMany ? ofMany !== undefined : ofOne(subject()!) !== undefined),
    run: () => bench().edit(editOf),
  }
}

export function onLink(name: Name, ofOne: (link: Link) => Edit, ofMany?: (places: Place[]) => Edit): Command {
  return editing(name, ({ link }) => link && ofOne(link), ofMany)
}

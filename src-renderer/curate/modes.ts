import type { Hierarchy } from '@core/taxonomy/hierarchy'
import type { Review } from '@core/taxonomy/review-queue'
import type { Level } from '@core/taxonomy/top-level'
import { isVocabulary } from '@core/taxonomy/vocabulary'
import { preferences } from '../state/preferences.svelte'
import type { Session } from '../state/session.svelte'

/** A review asks questions. A view shows the taxonomy, to be arranged. */
export type ReviewMode = 'top' | 'families' | 'queue'
export type Mode = ReviewMode | 'graph' | 'outline' | 'board'

export const isReviewMode = (mode: Mode): mode is ReviewMode => ['top', 'families', 'queue'].includes(mode)

/** So many concepts can be read through in one go. */
export const mostOnBoard = 250

/** Whether the terms are sorted under headings, and are few enough to be read at once. */
export function fitsOnBoard(hierarchy: Hierarchy, { groups }: Level): boolean {
  const headings = groups.filter((id) => hierarchy.concepts.get(id)!.heading)
  return hierarchy.concepts.size <= mostOnBoard && headings.length * 2 > Math.max(2, groups.length)
}

/**
 * A first draft opens on its top level or, if the curator gave that, on the board.
 * A later one opens on the review that the curator chose, or else on the board, and a finished one on its outline.
 */
export function openingMode({ hierarchy, project, history }: Session, top: Level, { queue }: Review): Mode {
  if (queue.length === 0 || !hierarchy.isArranged) return 'outline'
  if (isVocabulary(hierarchy)) return 'queue'
  const isFresh = project.evidenceId !== undefined && !project.redrafted && !history.next('undo')
  const hasProposedGroups = top.groups.some((id) => hierarchy.concepts.get(id)!.status === 'proposed')
  const prefersBoard = isFresh || (project.evidenceId !== undefined && !preferences.review)
  if (prefersBoard && !hasProposedGroups && fitsOnBoard(hierarchy, top)) return 'board'
  return isFresh || hasProposedGroups ? 'top' : (preferences.review ?? 'queue')
}

import { SvelteSet } from 'svelte/reactivity'
import type { Change } from '@core/taxonomy/change'
import type { ConceptId } from '@core/taxonomy/model'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'

const mostMarked = 20

/**
 * What re-ranking may do to the board. That is read as a whole, so a term that has a place keeps it, except for a new
 * heading. One that would follow a move is only offered.
 */
class Resorting {
  /** The concepts that re-ranking has given another parent. */
  readonly marked = new SvelteSet<ConceptId>()
  /** Where the last edit moved concepts to, and the others that re-ranking would send there. */
  destination = $state<ConceptId>()
  readonly followers = new SvelteSet<ConceptId>()
  /** The headings that have come since the last ranking. */
  readonly newHeadings = new SvelteSet<ConceptId>()
  /** The concepts whose proposed place is only what an edit has left them with. */
  private readonly displaced = new Set<ConceptId>()

  constructor(session: Session) {
    session.onCommit(({ background, log, changes = [] }) => {
      if (background) this.mark(changes)
      else if (log) this.followEdit(log.how === 'single' || log.how === 'bulk' ? changes : [])
    })
  }

  /** Gives the test for the moves of the ranking that has just come. */
  takeRanking(): (child: ConceptId, to: ConceptId | undefined) => boolean {
    const [headings, displaced] = [new Set<ConceptId | undefined>(this.newHeadings), new Set(this.displaced)]
    this.newHeadings.clear()
    this.displaced.clear()
    return (child, to) => {
      if (headings.has(to) || displaced.has(child)) return true
      if (to !== undefined && to === this.destination) this.followers.add(child)
      return false
    }
  }

  private followEdit(changes: Change[]): void {
    const destinations = new Set<ConceptId>()
    for (const { table, before, after } of changes) {
      if (table === 'concepts' && after?.heading && !before?.heading) this.newHeadings.add(after.id)
      if (table !== 'links' || !after) continue
      this.marked.delete(after.child)
      if (before) continue
      if (after.status === 'proposed') this.displaced.add(after.child)
      else if (after.status === 'accepted') destinations.add(after.parent)
    }
    const destination = destinations.size === 1 ? [...destinations][0] : undefined
    if (destination !== this.destination) this.followers.clear()
    this.destination = destination
  }

  private mark(changes: Change[]): void {
    const moved = changes.flatMap(({ table, before, after }) =>
      table === 'links' && !before ? after!.child : [],
    )
    // When most of the board has changed, as with new headings, marks would single nothing out.
    if (moved.length > mostMarked) this.marked.clear()
    else for (const id of moved) this.marked.add(id)
  }
}

export const resortingOf = perSession((session) => new Resorting(session))

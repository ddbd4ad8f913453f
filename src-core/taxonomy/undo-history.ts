import { invert, type Change } from './change'
import { asRetired } from './concept-edits'
import type { Hierarchy } from './hierarchy'
import type { Concept, ConceptId, Link } from './model'
import type { Step } from './plan-edit'
import { rehearse, type Transaction } from './transaction'

export type Direction = 'undo' | 'redo'

/**
 * Undo and redo. Re-rankings and exports change rows outside the history, so a step is reversed against the
 * present state: decisions return exactly, and proposals made since give way.
 */
export class UndoHistory {
  private stacks: Record<Direction, Step[]> = { undo: [], redo: [] }
  private readonly reranked = new WeakSet<Link>()

  record(step: Step): void {
    this.stacks.undo.push(step)
    this.stacks.redo = []
  }

  noteReranking(changes: Change[]): void {
    for (const { table, after } of changes) {
      if (table === 'links' && after?.status === 'proposed') this.reranked.add(after)
    }
  }

  clear(): void {
    this.stacks = { undo: [], redo: [] }
  }

  next(direction: Direction): Step | undefined {
    return this.stacks[direction].at(-1)
  }

  /** The step that reverses the next one. Nothing changes until it is applied and passed to `settle`. */
  plan(hierarchy: Hierarchy, direction: Direction): Step | undefined {
    const step = this.next(direction)
    if (!step) return undefined
    return { ...step, changes: rehearse(hierarchy, (each) => this.replay(each, invert(step.changes))) }
  }

  settle(direction: Direction, planned: Step): void {
    this.stacks[direction].pop()
    this.stacks[direction === 'undo' ? 'redo' : 'undo'].push(planned)
  }

  private replay(transaction: Transaction, changes: Change[]): void {
    const { hierarchy } = transaction
    const restored = new Set<Link>()
    const placed = new Set<ConceptId>()
    for (const { table, before, after } of changes) {
      if (table === 'concepts') {
        restoreConcept(transaction, before, after)
        if (after?.top) placed.add(after.id)
      } else if (table !== 'links') {
        if (after) transaction.put(table, after)
        else transaction.remove(table, before!.id)
      } else if (!after) transaction.removeLink(before!)
      else if (hierarchy.concepts.has(after.child) && hierarchy.concepts.has(after.parent)) {
        transaction.putLink(after)
        if (after.status === 'rejected') continue
        restored.add(after)
        placed.add(after.child)
      }
    }
    const isLaterGuess = (link: Link): boolean => this.reranked.has(link) && !restored.has(link)
    for (const id of placed)
      for (const link of hierarchy.parentLinks(id)) if (isLaterGuess(link)) transaction.removeLink(link)
    for (const link of restored) {
      const stands = (): boolean => hierarchy.link(link.child, link.parent) === link
      for (let path; stands() && (path = hierarchy.pathUp(link.parent, link.child));) {
        // The accepted links are back to a state that had no cycle, so this one holds a guess.
        transaction.removeLink(
          path.find(isLaterGuess) ?? path.find(({ status }) => status === 'proposed') ?? link,
        )
      }
    }
  }
}

/** A concept that was exported in the meantime stays known as such. */
function restoreConcept(transaction: Transaction, before?: Concept, after?: Concept): void {
  const { id } = (after ?? before)!
  const present = transaction.hierarchy.concepts.get(id)
  if (after) transaction.putConcept(present?.published ? { ...after, published: true } : after)
  else {
    transaction.removeConcept(id)
    if (present?.published) transaction.put('retired', asRetired(present))
  }
}

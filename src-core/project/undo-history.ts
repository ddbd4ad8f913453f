import { invert, type Change } from '../taxonomy/change'
import { asRetired } from '../taxonomy/concept-edits'
import type { Hierarchy } from '../taxonomy/hierarchy'
import type { Concept, ConceptId, Link } from '../taxonomy/model'
import { rehearse, type Transaction } from '../taxonomy/transaction'
import type { LogEntry } from './model'

export type Direction = 'undo' | 'redo'

/** It has the ID and the summary of the entry that first made it, and the changes that were last made for it. */
export type UndoStep = Pick<LogEntry, 'id' | 'summary' | 'concept' | 'keptProposals'> & { changes: Change[] }

/**
 * Undo and redo, which follow from the log alone and so outlast a restart. Re-rankings, redrafts and exports
 * change rows outside the log, so a step is reversed against the present state: decisions return exactly, and
 * proposals made since give way.
 */
export class UndoHistory {
  private stacks: Record<Direction, UndoStep[]> = { undo: [], redo: [] }

  /** Entries must come in order, but may start anywhere in the log. */
  follow({ id, how, summary, concept, changes, keptProposals, reverses, endsUndo }: LogEntry): void {
    if (endsUndo) this.stacks = { undo: [], redo: [] }
    // A redraft may have given a group the ID or the name that a redo would bring back.
    if (how === 'draft') this.stacks.redo = []
    if (!changes) return
    if (how === 'undo' || how === 'redo') this.stacks[how].pop()
    else this.stacks.redo = []
    this.stacks[how === 'undo' ? 'redo' : 'undo'].push({
      id,
      summary,
      ...reverses,
      concept,
      changes,
      keptProposals,
    })
  }

  next(direction: Direction): UndoStep | undefined {
    return this.stacks[direction].at(-1)
  }
}

/** The proposals that a step leaves alone, for the concepts whose place its undo would restore. */
export function keptProposals(hierarchy: Hierarchy, changes: Change[]): [ConceptId, ConceptId][] {
  const changed = new Set<Link>()
  const placed = new Set<ConceptId>()
  for (const { table, before } of changes) {
    if (table === 'concepts' && before?.top) placed.add(before.id)
    if (table !== 'links' || !before) continue
    changed.add(before)
    placed.add(before.child)
  }
  return [...placed]
    .flatMap((id) => hierarchy.parentLinks(id))
    .filter((link) => link.status === 'proposed' && !changed.has(link))
    .map(({ child, parent }) => [child, parent])
}

/** The changes that take a step back. */
export function reversal(hierarchy: Hierarchy, step: UndoStep): Change[] {
  return rehearse(hierarchy, (transaction) => {
    const kept = new Set(step.keptProposals?.map((ends) => hierarchy.link(...ends)))
    const { restored, placed } = restoreRows(transaction, invert(step.changes))
    const isLaterGuess = (link: Link): boolean =>
      link.status === 'proposed' && !link.pinned && !restored.has(link) && !kept.has(link)
    for (const id of placed) {
      for (const link of hierarchy.parentLinks(id)) if (isLaterGuess(link)) transaction.removeLink(link)
    }
    for (const link of restored) {
      const stands = (): boolean => hierarchy.link(link.child, link.parent) === link
      for (let path; stands() && (path = hierarchy.pathUp(link.parent, link.child));) {
        // The accepted links are back to a state that had no cycle, so this one holds a guess.
        transaction.removeLink(
          path.find(isLaterGuess) ?? path.find(({ status }) => status === 'proposed') ?? link,
        )
      }
    }
  })
}

/** Gives the links that stand again, and the concepts that so have their place back. */
function restoreRows(
  transaction: Transaction,
  changes: Change[],
): { restored: Set<Link>; placed: Set<ConceptId> } {
  const { concepts } = transaction.hierarchy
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
    else if (concepts.has(after.child) && concepts.has(after.parent)) {
      transaction.putLink(after)
      if (after.status === 'rejected') continue
      restored.add(after)
      placed.add(after.child)
    }
  }
  return { restored, placed }
}

/** A concept that was exported in the meantime stays known as such. */
function restoreConcept(transaction: Transaction, before?: Concept, after?: Concept): void {
  const { id } = (after ?? before)!
  const { concepts, suggestions } = transaction.hierarchy
  const present = concepts.get(id)
  if (after) transaction.putConcept(present?.published ? { ...after, published: true } : after)
  else {
    transaction.removeConcept(id)
    if (present?.published && !suggestions.has(id)) transaction.put('retired', asRetired(present))
  }
}

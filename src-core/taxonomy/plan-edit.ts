import type { ListedTerm } from '../terms/term'
import { counted, percent } from '../wording'
import type { Change } from './change'
import { add, addAbove, describe, merge, remove } from './concept-edits'
import type { ConceptText, Edit } from './edit'
import type { Hierarchy } from './hierarchy'
import { accept, acceptInBulk, ban, makeTop, reject, relate, setRelated, swap } from './link-edits'
import type { ConceptId } from './model'
import { standingLink } from './refusal'
import { rehearse, type Transaction } from './transaction'

/** One undo step. */
export interface Step {
  /** The change of the term list that it followed from, which is undone along with it. */
  terms?: Record<'before' | 'after', ListedTerm[]>
  changes: Change[]
  /** What it does, in the past tense, for the log. */
  summary: string
  /** The concept that it is chiefly about. */
  concept?: ConceptId
}

/** Works out an edit without applying it. One that cannot be made throws an `InputError` with the reason. */
export function planEdit(hierarchy: Hierarchy, edit: Edit): Step {
  let description!: Omit<Step, 'changes'>
  const changes = rehearse(hierarchy, (transaction) => (description = perform(transaction, edit)))
  return { ...description, changes }
}

export function isBulk(edit: Edit): boolean {
  return edit.type === 'acceptSubtree' || edit.type === 'acceptAbove' || edit.type === 'batch'
}

function perform(transaction: Transaction, edit: Edit): Omit<Step, 'changes'> {
  const { hierarchy } = transaction
  const name = (id: ConceptId): string => `“${hierarchy.label(id)}”`
  const about = (concept: ConceptId, summary: string): Omit<Step, 'changes'> => ({ concept, summary })
  const changedBefore = transaction.changes.length
  const changedLinks = (): string => counted(transaction.changes.length - changedBefore, 'link')

  switch (edit.type) {
    case 'accept': {
      accept(transaction, edit.child, edit.parent, edit)
      const relation = hierarchy.link(edit.child, edit.parent)?.relation ?? 'kind'
      return about(edit.child, `Accepted ${name(edit.child)} as a ${relation} of ${name(edit.parent)}`)
    }
    case 'reject':
      reject(transaction, edit.child, edit.parent)
      return about(edit.child, `Rejected ${name(edit.child)} under ${name(edit.parent)}`)
    case 'move': {
      const { child, from, to } = edit
      if (from !== undefined && from !== to) ban(transaction, child, from)
      accept(transaction, child, to, edit)
      if (from === undefined || from === to) return about(child, `Placed ${name(child)} under ${name(to)}`)
      return about(child, `Moved ${name(child)} from ${name(from)} to ${name(to)}`)
    }
    case 'unlink':
      transaction.removeLink(standingLink(hierarchy, edit.child, edit.parent))
      return about(edit.child, `Removed the link from ${name(edit.child)} to ${name(edit.parent)}`)
    case 'swap':
      swap(transaction, edit.child, edit.parent)
      return about(edit.child, `Swapped ${name(edit.child)} and ${name(edit.parent)}`)
    case 'relate':
      relate(transaction, edit.concept, edit.other)
      return about(edit.concept, `Marked ${name(edit.concept)} as related to ${name(edit.other)}`)
    case 'unrelate':
      setRelated(transaction, edit.concept, edit.other, false)
      return about(edit.concept, `Marked ${name(edit.concept)} as not related to ${name(edit.other)}`)
    case 'makeTop':
      makeTop(transaction, edit.concept)
      return about(edit.concept, `Made ${name(edit.concept)} a top concept`)
    case 'merge':
      merge(transaction, edit.concept, edit.into)
      return about(edit.into, `Merged ${name(edit.concept)} into ${name(edit.into)}`)
    case 'delete':
      remove(transaction, edit.concept)
      return about(edit.concept, `Deleted ${name(edit.concept)}`)
    case 'add': {
      const id = add(transaction, edit.label, edit.parent)
      return about(id, `Added ${name(id)} ${edit.parent ? `under ${name(edit.parent)}` : 'as a top concept'}`)
    }
    case 'addAbove': {
      const id = addAbove(transaction, edit)
      return about(edit.child, `Added ${name(id)} above ${name(edit.child)}`)
    }
    case 'describe': {
      const former = name(edit.concept)
      describe(transaction, edit.concept, edit.text)
      const present = name(edit.concept)
      if (former !== present) return about(edit.concept, `Renamed ${former} to ${present}`)
      return about(edit.concept, `Edited the ${fieldNames(edit.text)} of ${present}`)
    }
    case 'acceptSubtree': {
      const subtree = hierarchy.subtree(edit.concept)
      acceptInBulk(transaction, ({ parent }) => subtree.has(parent))
      return about(edit.concept, `Accepted ${changedLinks()} below ${name(edit.concept)}`)
    }
    case 'acceptAbove':
      acceptInBulk(transaction, ({ confidence }) => confidence !== undefined && confidence >= edit.confidence)
      return {
        summary: `Accepted ${changedLinks()} with a confidence of ${percent(edit.confidence)} or more`,
      }
    case 'batch':
      for (const each of edit.edits) perform(transaction, each)
      return { summary: edit.summary }
  }
}

function fieldNames(text: ConceptText): string {
  return Object.keys(text).join(' and ')
}

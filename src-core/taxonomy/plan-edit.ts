import { counted, percent } from '../wording'
import * as bulk from './bulk-edits'
import type { Change } from './change'
import { absorbSuggestion, add, addAbove, bringBack, exclude, merge, remove } from './concept-edits'
import type { ConceptText, Edit } from './edit'
import type { Hierarchy } from './hierarchy'
import { flatten } from './levels'
import { accept, makeTop, move, reject, relate, setRelated, swap } from './link-edits'
import type { ConceptId } from './model'
import { existingConcept, standingLink } from './refusal'
import { addTerms, applyThesaurus, describeAdded } from './term-edits'
import { describe } from './text-edits'
import { rehearse, type Transaction } from './transaction'

/** One undo step. */
export interface Step {
  changes: Change[]
  /** What it does, in the past tense, for the log. */
  summary: string
  /** The concept that it is chiefly about. */
  concept?: ConceptId
}

type Description = Omit<Step, 'changes'>

/** Works out an edit without applying it. One that cannot be made throws an `InputError` with the reason. */
export function planEdit(hierarchy: Hierarchy, edit: Edit): Step {
  let description!: Description
  const changes = rehearse(hierarchy, (transaction) => (description = perform(transaction, edit)))
  return { ...description, changes }
}

const bulkTypes: Edit['type'][] = [
  'acceptSubtree',
  'acceptAbove',
  'acceptAll',
  'moveAll',
  'mergeAll',
  'deleteAll',
  'addOutline',
  'flatten',
  'addTerms',
  'applyThesaurus',
  'batch',
]

export function isBulk(edit: Edit): boolean {
  return bulkTypes.includes(edit.type)
}

function perform(transaction: Transaction, edit: Edit): Description {
  const { hierarchy } = transaction
  const name = (id: ConceptId): string => `“${hierarchy.label(id)}”`
  const names = (ids: ConceptId[]): string =>
    ids.length === 1 ? name(ids[0]) : counted(ids.length, 'concept')
  const about = (concept: ConceptId | undefined, summary: string): Description => ({ concept, summary })

  switch (edit.type) {
    case 'accept': {
      accept(transaction, edit.child, edit.parent, { relation: edit.relation })
      const relation = hierarchy.link(edit.child, edit.parent)?.relation ?? 'kind'
      const how = relation === 'topic' ? 'under' : `as a ${relation} of`
      return about(edit.child, `Accepted ${name(edit.child)} ${how} ${name(edit.parent)}`)
    }
    case 'reject':
      reject(transaction, edit.child, edit.parent)
      return about(edit.child, `Rejected ${name(edit.child)} under ${name(edit.parent)}`)
    case 'move': {
      const { child, from, to } = edit
      move(transaction, edit)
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
      makeTop(transaction, edit.concept, edit.from)
      if (edit.from !== undefined && !hierarchy.concepts.get(edit.concept)!.top)
        return about(edit.concept, `Took ${name(edit.concept)} out of ${name(edit.from)}`)
      return about(edit.concept, `Made ${name(edit.concept)} a top concept`)
    case 'merge':
      merge(transaction, edit.concept, edit.into)
      return about(edit.into, `Merged ${name(edit.concept)} into ${name(edit.into)}`)
    case 'delete':
      remove(transaction, edit.concept)
      return about(edit.concept, `Deleted ${name(edit.concept)}`)
    case 'add': {
      const id = add(transaction, edit)
      return about(id, `Added ${name(id)} ${edit.parent ? `under ${name(edit.parent)}` : 'as a top concept'}`)
    }
    case 'addAbove':
      return about(edit.child, `Added ${name(addAbove(transaction, edit))} above ${name(edit.child)}`)
    case 'describe': {
      const former = name(edit.concept)
      describe(transaction, edit.concept, edit.text)
      if (edit.text.label) absorbSuggestion(transaction, edit.concept)
      const present = name(edit.concept)
      if (former !== present) return about(edit.concept, `Renamed ${former} to ${present}`)
      return about(edit.concept, `Edited the ${fieldNames(edit.text)} of ${present}`)
    }
    case 'insert':
      if (!hierarchy.hasUsed(edit.concept.id)) transaction.putConcept(edit.concept)
      return about(edit.concept.id, `Added ${name(edit.concept.id)}`)
    case 'reorder':
      edit.concepts.forEach((id, order) => {
        const concept = existingConcept(hierarchy, id)
        if (concept.order !== order) transaction.putConcept({ ...concept, order })
      })
      return { summary: `Put ${names(edit.concepts)} in order` }

    case 'acceptSubtree': {
      const below = [...hierarchy.subtree(edit.concept)].flatMap((id) => hierarchy.childLinks(id))
      const count = bulk.acceptProposals(transaction, below)
      return about(edit.concept, `Accepted ${counted(count, 'link')} below ${name(edit.concept)}`)
    }
    case 'acceptAbove': {
      const count = bulk.acceptProposals(transaction, bulk.linksAbove(hierarchy, edit))
      return {
        summary: `Accepted ${counted(count, 'link')} with a confidence of ${percent(edit.confidence)} or more`,
      }
    }
    case 'acceptAll':
      bulk.acceptAll(transaction, edit.concepts)
      return about(edit.concepts[0], `Accepted ${names(edit.concepts)}`)
    case 'moveAll': {
      const moved = bulk.moveAll(transaction, edit)
      return about(moved[0], `Moved ${names(moved)} to ${edit.to === undefined ? 'the top' : name(edit.to)}`)
    }
    case 'mergeAll': {
      const others = [...new Set(edit.concepts)].filter((id) => id !== edit.into)
      for (const id of others) merge(transaction, id, edit.into)
      return about(edit.into, `Merged ${names(others)} into ${name(edit.into)}`)
    }
    case 'deleteAll': {
      const ids = [...new Set(edit.concepts)]
      for (const id of ids) remove(transaction, id)
      return about(ids[0], `Deleted ${names(ids)}`)
    }
    case 'group': {
      const id = bulk.group(transaction, edit)
      return about(id, `Grouped ${names(edit.placements.map(({ concept }) => concept))} under ${name(id)}`)
    }
    case 'decideFamily': {
      bulk.decideFamily(transaction, edit)
      const verdicts = [
        edit.accepted.length > 0 && `accepted ${names(edit.accepted)}`,
        edit.rejected.length > 0 && `rejected ${names(edit.rejected)}`,
      ]
      return about(edit.parent, `Under ${name(edit.parent)}, ${verdicts.filter(Boolean).join(' and ')}`)
    }
    case 'dissolve':
      bulk.dissolve(transaction, edit.concept)
      return about(edit.concept, `Dissolved ${name(edit.concept)}`)
    case 'split': {
      const parts = bulk.split(transaction, edit)
      return about(parts[0], `Split ${name(edit.concept)} into ${parts.map(name).join(' and ')}`)
    }
    case 'addOutline': {
      const ids = bulk.addOutline(transaction, edit)
      if (edit.headings) return about(ids[0], `Added ${counted(edit.outline.length, 'heading')}`)
      return about(ids[0], `Placed ${names(ids)} from an outline`)
    }
    case 'flatten': {
      const count = flatten(transaction, edit.levels)
      return { summary: `Flattened to ${edit.levels} levels: ${counted(count, 'concept')} moved up` }
    }
    case 'nameRoot': {
      const id = bulk.nameRoot(transaction, edit.label)
      return about(id, `Made ${name(id)} the root`)
    }
    case 'batch':
      for (const each of edit.edits) perform(transaction, each)
      return { summary: edit.summary }

    case 'addTerms': {
      const terms = addTerms(transaction, edit)
      return { summary: edit.revive ? `Brought back ${names(terms.added)}` : describeAdded(terms) }
    }
    case 'applyThesaurus':
      return {
        summary: `${describeAdded(applyThesaurus(transaction, edit.terms, edit.ignored))} from a thesaurus`,
      }
    case 'include': {
      const verb = edit.concepts.every((id) => hierarchy.retired.has(id)) ? 'Brought back' : 'Included'
      bringBack(transaction, edit.concepts)
      return about(edit.concepts[0], `${verb} ${names(edit.concepts)}`)
    }
    case 'exclude': {
      for (const id of edit.concepts) exclude(transaction, id)
      const verb = edit.concepts.every((id) => hierarchy.retired.has(id)) ? 'Deleted' : 'Excluded'
      return about(edit.concepts[0], `${verb} ${names(edit.concepts)}`)
    }

    case 'advise':
      for (const answer of edit.answers) transaction.put('advice', answer)
      return {
        summary: `Took advice from ${[...new Set(edit.answers.map(({ adviser }) => adviser))].join(' and ')}`,
      }
    case 'withdrawAdvice':
      for (const id of edit.ids) transaction.remove('advice', id)
      return { summary: `Withdrew ${counted(edit.ids.length, 'answer')} of an adviser` }
    case 'recordVerdicts':
      for (const verdict of edit.verdicts) transaction.put('verdicts', verdict)
      return { summary: `Recorded ${counted(edit.verdicts.length, 'verdict')}` }
  }
}

function fieldNames(text: ConceptText): string {
  const words: Partial<Record<string, string>> = { synonymScopes: 'synonyms', iri: 'IRI' }
  return [...new Set(Object.keys(text).map((field) => words[field] ?? field))].join(' and ')
}

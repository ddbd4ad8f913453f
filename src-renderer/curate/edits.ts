import { asOneEdit, type Edit } from '@core/taxonomy/edit'
import type { Hierarchy } from '@core/taxonomy/hierarchy'
import type { ConceptId, Relation } from '@core/taxonomy/model'
import type { Review } from '@core/taxonomy/review-queue'
import { counted } from '@core/wording'
import type { Place } from './selection'

const conceptsAt = (places: Place[]): ConceptId[] => [...new Set(places.map(({ concept }) => concept))]

/** "“oboe”", or "3 concepts". */
export function nameOfAll(hierarchy: Hierarchy, places: Place[]): string {
  return places.length === 1 ? `“${hierarchy.label(places[0].concept)}”` : counted(places.length, 'concept')
}

/** Without `to`, to the top. A guess of the drafter's that stands in the way yields, unless `overrule` is off. */
export function moveEdit(
  hierarchy: Hierarchy,
  places: Place[],
  to: ConceptId | undefined,
  { relation, overrule = true }: { relation?: Relation; overrule?: boolean } = {},
): Edit {
  if (places.length > 1) return { type: 'moveAll', placements: places, to, relation }
  const [{ concept: child, parent: from }] = places
  if (to === undefined) return { type: 'makeTop', concept: child, from }
  const wasPart = from !== undefined && hierarchy.link(child, from)?.relation === 'part'
  const staysPart = wasPart && !hierarchy.concepts.get(to)?.heading
  return { type: 'move', child, from, to, relation: relation ?? (staysPart ? 'part' : undefined), overrule }
}

/** The unsorted have no place to accept. */
export function acceptableOf(hierarchy: Hierarchy, { queue }: Review): Place[] {
  return queue.filter(
    ({ concept, link, isFirst }) =>
      isFirst && (link || hierarchy.hasChildren(concept) || hierarchy.concepts.get(concept)?.heading),
  )
}

export function acceptEdit(places: Place[], relation?: Relation): Edit {
  if (!relation) return { type: 'acceptAll', concepts: conceptsAt(places) }
  const edits = linksAt(places).map((link): Edit => ({ type: 'accept', ...link, relation }))
  return asOneEdit(edits, `Accepted ${counted(edits.length, 'link')} as ${relation}s`)
}

export function rejectEdit(places: Place[]): Edit {
  const edits = linksAt(places).map((link): Edit => ({ type: 'reject', ...link }))
  return asOneEdit(edits, `Rejected ${counted(edits.length, 'link')}`)
}

/** In the language in which the label shows. */
export function renameEdit(hierarchy: Hierarchy, concept: ConceptId, label: string): Edit {
  const { translations } = hierarchy.concepts.get(concept) ?? {}
  const language = hierarchy.displayLanguage
  const text =
    language && translations?.[language]?.label
      ? { translations: { ...translations, [language]: { ...translations[language], label } } }
      : { label }
  return { type: 'describe', concept, text }
}

export function deleteEdit(places: Place[]): Edit {
  const concepts = conceptsAt(places)
  return concepts.length === 1 ? { type: 'delete', concept: concepts[0] } : { type: 'deleteAll', concepts }
}

export function mergeEdit(places: Place[], into: ConceptId): Edit {
  const concepts = conceptsAt(places).filter((id) => id !== into)
  return concepts.length === 1
    ? { type: 'merge', concept: concepts[0], into }
    : { type: 'mergeAll', concepts, into }
}

/** The concepts whose own place an edit is meant to change. Whatever else moves is carried along. */
export function namedBy(edit: Edit): ConceptId[] | undefined {
  switch (edit.type) {
    case 'swap':
      return [edit.parent]
    case 'merge':
    case 'delete':
    case 'dissolve':
      return [edit.concept]
    case 'mergeAll':
    case 'deleteAll':
      return edit.concepts
    case 'move':
      return [edit.child]
    case 'moveAll':
      return conceptsAt(edit.placements)
    default:
      return undefined
  }
}

function linksAt(places: Place[]): { child: ConceptId; parent: ConceptId }[] {
  return places.flatMap(({ concept, parent }) => (parent === undefined ? [] : { child: concept, parent }))
}

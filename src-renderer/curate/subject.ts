import { sum } from 'd3-array'
import { openCandidates } from '@core/taxonomy/candidates'
import type { Hierarchy } from '@core/taxonomy/hierarchy'
import type { Candidate, Concept, ConceptId, Link } from '@core/taxonomy/model'
import { mainLink } from '@core/taxonomy/tree-order'
import type { Place } from './selection'

/** What the verdict keys act on. */
export interface Subject {
  concept: Concept
  /** Absent for a concept with no parent. */
  link?: Link
  rivals: Candidate[]
}

export const rivalCount = 5

/** The other likely parents, best first. */
export function rivalsOf(hierarchy: Hierarchy, id: ConceptId, count = rivalCount): Candidate[] {
  return openCandidates(hierarchy, id)
    .filter(({ parent }) => !hierarchy.link(id, parent))
    .slice(0, count)
}

/** The link that is meant or, once that is gone, the one by which the concept hangs. */
export function linkAt(hierarchy: Hierarchy, { concept, parent }: Place): Link | undefined {
  return hierarchy.parentLinks(concept).find((link) => link.parent === parent) ?? mainLink(hierarchy, concept)
}

/** The headings by how likely it is that the concept belongs anywhere below each. */
function rivalHeadings(hierarchy: Hierarchy, id: ConceptId, headings: ConceptId[]): Candidate[] {
  const all = openCandidates(hierarchy, id)
  // Groups and terms are ranked apart, so their chances must not be added.
  const groups = all.filter(({ parent }) => hierarchy.concepts.get(parent)!.heading)
  const candidates = groups.length > 0 ? groups : all
  const chanceOf = (heading: ConceptId): number =>
    sum(candidates, ({ parent, probability }) => (hierarchy.pathUp(parent, heading) ? probability : 0))
  return headings
    .filter((heading) => !hierarchy.link(id, heading))
    .map((parent) => ({ parent, probability: Math.min(1, chanceOf(parent)) }))
    .sort((a, b) => b.probability - a.probability)
    .slice(0, rivalCount)
}

/** With `headings`, a term's rivals are among them. */
export function subjectAt(
  hierarchy: Hierarchy,
  place: Place | undefined,
  headings: ConceptId[],
): Subject | undefined {
  const concept = place && hierarchy.concepts.get(place.concept)
  if (!concept) return undefined
  const isSorted = headings.length > 1 && !headings.some((id) => hierarchy.pathUp(id, concept.id))
  const rivals = isSorted ? rivalHeadings(hierarchy, concept.id, headings) : rivalsOf(hierarchy, concept.id)
  return { concept, link: linkAt(hierarchy, place), rivals }
}

/** The drafter's other names for a group, but for those that a concept has already. */
export function otherNamesOf(hierarchy: Hierarchy, { id }: Concept): string[] {
  const names = new Map(hierarchy.estimates.get(id)?.otherNames?.map((name) => [name.toLowerCase(), name]))
  const lengths = new Set([...names.values()].map(({ length }) => length))
  if (names.size > 0)
    for (const { label } of hierarchy.concepts.values())
      if (lengths.has(label.length)) names.delete(label.toLowerCase())
  return [...names.values()].slice(0, rivalCount)
}

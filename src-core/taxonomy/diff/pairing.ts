import { align } from '../alignment'
import { heirOf } from '../gate'
import { Hierarchy } from '../hierarchy'
import type { Concept, ConceptId, Taxonomy } from '../model'

/** Pairs the concepts of two states of a taxonomy, earlier ID → later ID: by ID, by IRI, else by name. */
export function pairConcepts(before: Taxonomy, after: Taxonomy): Map<ConceptId, ConceptId> {
  const pairs = new Map<ConceptId, ConceptId>()
  if (shareIds(before, after)) {
    const later = new Map(after.concepts.map((concept) => [concept.id, concept]))
    for (const { id, iri } of before.concepts)
      if (later.has(id) && mayBeSame(iri, later.get(id)!.iri)) pairs.set(id, id)
  }
  const rest = (taxonomy: Taxonomy): Taxonomy => ({
    ...taxonomy,
    concepts: taxonomy.concepts.filter(({ id }) => !pairs.has(id)),
  })
  for (const [earlier, later] of align(rest(after), rest(before))) pairs.set(earlier, later)
  return pairs
}

/** The pairs, and with them each merged concept's earlier ID → the concept that took it in. */
export function heirsOf(
  before: Taxonomy,
  after: Taxonomy,
  pairs: Map<ConceptId, ConceptId>,
): Map<ConceptId, ConceptId> {
  const hierarchy = new Hierarchy({ ...after, links: [] })
  const { concepts: later, retired } = hierarchy
  // A format without retired concepts shows a merge only by the label's turning up as a synonym.
  const gainedBy = new Map<string, ConceptId>()
  for (const { id, synonyms } of before.concepts) {
    if (!pairs.has(id)) continue
    const had = new Set(synonyms)
    const heir = later.get(pairs.get(id)!)!
    for (const name of heir.synonyms) if (!had.has(name)) gainedBy.set(name, heir.id)
  }
  const heirs = new Map(pairs)
  for (const { id, label } of before.concepts) {
    const heir = retired.has(id) ? heirOf(hierarchy, id) : gainedBy.get(label)
    if (!pairs.has(id) && heir !== undefined && later.has(heir)) heirs.set(id, heir)
  }
  return heirs
}

function mayBeSame(iri: Concept['iri'], other: Concept['iri']): boolean {
  return !iri || !other || iri === other
}

/**
 * Files that each number their concepts c1, c2, … have IDs in common by chance. That shows in IDs whose label
 * has gone to another ID more often than it has stayed.
 */
function shareIds(before: Taxonomy, after: Taxonomy): boolean {
  const labelOf = new Map(after.concepts.map(({ id, label }) => [id, label]))
  const labels = new Set(labelOf.values())
  let balance = 0
  for (const { id, label } of before.concepts) {
    if (labelOf.has(id) && labels.has(label)) balance += labelOf.get(id) === label ? 1 : -1
  }
  return balance >= 0
}

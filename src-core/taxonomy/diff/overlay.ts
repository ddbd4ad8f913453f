import { breakCycles } from '../cycles'
import { Hierarchy } from '../hierarchy'
import type { Concept, ConceptId, Link, Taxonomy } from '../model'
import { compareTaxonomies } from './compare'
import { heirsOf, pairConcepts } from './pairing'

/** Two states in one drawing. Its later links count as accepted and its former ones as proposed. */
export interface Overlay extends Taxonomy {
  concepts: (Concept & { change?: 'added' | 'removed' | 'changed' })[]
  links: (Link & { change?: 'added' | 'removed' | 'reviewed' })[]
}

/** Only what changed and what lies above it, so that no change is lost in a large taxonomy. */
export function overlayOf(before: Taxonomy, after: Taxonomy): Overlay {
  const pairs = pairConcepts(before, after)
  const heirs = heirsOf(before, after, pairs)
  const kept = new Set(pairs.values())
  const later = new Hierarchy(after)
  // What happens to a link shows on the link.
  const changed = new Set(
    compareTaxonomies(before, after)
      .filter(
        ({ kind, concept = '' }) =>
          kind !== 'moved' && (kind !== 'reviewed' || later.parentLinks(concept).length === 0),
      )
      .map(({ concept }) => concept),
  )
  const drawnId = (id: ConceptId): ConceptId =>
    pairs.get(id) ?? (later.concepts.has(id) ? `former ${id}` : id)
  const concepts: Overlay['concepts'] = [
    ...after.concepts.map(({ id, label }) => ({
      id,
      label,
      synonyms: [],
      change: !kept.has(id) ? ('added' as const) : changed.has(id) ? ('changed' as const) : undefined,
    })),
    ...before.concepts
      .filter(({ id }) => !pairs.has(id))
      .map(({ id, label }) => ({ id: drawnId(id), label, synonyms: [], change: 'removed' as const })),
  ]

  const earlierOf = new Map<Link, Link>()
  const former: Overlay['links'] = []
  for (const link of before.links.filter(stands)) {
    // The children of a merged concept have not moved.
    const [child, parent] = [drawnId(link.child), heirs.get(link.parent) ?? drawnId(link.parent)]
    const same = later.link(child, parent)
    if (same && stands(same)) earlierOf.set(same, link)
    else if (child !== parent) former.push({ child, parent, status: 'proposed', change: 'removed' })
  }
  const present = after.links.filter(stands).map((link): Overlay['links'][number] => {
    const earlier = earlierOf.get(link)
    const reviewed =
      earlier?.status !== link.status || (earlier.relation ?? 'kind') !== (link.relation ?? 'kind')
    return {
      child: link.child,
      parent: link.parent,
      status: 'accepted',
      change: !earlier ? 'added' : reviewed ? 'reviewed' : undefined,
    }
  })
  // After a swap, the former link would close a cycle with the new one.
  const dropped = new Set(breakCycles([...present, ...former]).map((cycle) => cycle.dropped))
  const links = [...present, ...former.filter((link) => !dropped.has(link))]

  const whole = new Hierarchy({ metadata: after.metadata, concepts, links, retired: [] })
  const shown = new Set(concepts.filter(({ change }) => change).map(({ id }) => id))
  for (const { child, change } of links) if (change) shown.add(child)
  for (const id of shown) for (const { parent } of whole.parentLinks(id)) shown.add(parent)
  return {
    metadata: after.metadata,
    concepts: concepts.filter(({ id }) => shown.has(id)),
    links: links.filter(({ child }) => shown.has(child)),
    retired: [],
  }
}

function stands({ status }: Link): boolean {
  return status !== 'rejected'
}

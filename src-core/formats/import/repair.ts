import type { Concept, ConceptId, Link, Taxonomy } from '../../taxonomy/model'
import { firstOf } from '../../wording'
import type { Notes } from '../notes'
import { compareLinks, compareText, groupBy } from '../../order'
import { breakCycles } from '../../taxonomy/cycles'
import { withEstimatesApart, type InlineTaxonomy } from '../../taxonomy/estimates'

type LabelOf = (id: ConceptId) => string

/** Makes what a file said satisfy the invariants of a taxonomy, and notes each thing that had to go. */
export function repair(
  taxonomy: InlineTaxonomy,
  notes: Notes,
): { taxonomy: Taxonomy; cycles: ConceptId[][] } {
  const labels = new Map([...taxonomy.concepts, ...taxonomy.retired].map(({ id, label }) => [id, label]))
  const labelOf: LabelOf = (id) => labels.get(id) ?? id
  const live = new Set(taxonomy.concepts.map(({ id }) => id))

  const joined = taxonomy.links.filter(({ child, parent }) => {
    if (live.has(child) && live.has(parent)) return true
    const cause = labels.has(child) && labels.has(parent) ? 'obsolete' : 'not declared in the file'
    notes.add(`Links left out because one end is ${cause}`, `${labelOf(child)} → ${labelOf(parent)}`)
    return false
  })
  const distinct = oneLinkAPair(joined, labelOf, notes)
  const standing = distinct.filter(({ status }) => status !== 'rejected')
  // Sorting is slow, and few files have a cycle.
  const broken = breakCycles(standing).length > 0 ? breakCycles(byLabels(standing, labelOf)) : []
  for (const { members } of broken) {
    const cycle = firstOf([...members, members[0]].map(labelOf), 8, ' → ')
    notes.add('Cycles, each broken by leaving out its first link', cycle)
  }
  const dropped = new Set(broken.map((cycle) => cycle.dropped))
  const links = distinct.filter((link) => !dropped.has(link))

  const placed = new Set(links.filter(({ status }) => status !== 'rejected').map(({ child }) => child))
  const relatedTo = relatedPairs(taxonomy.concepts, live, labelOf, notes)
  const concepts = taxonomy.concepts.map(({ top, candidates, related, ...concept }) => ({
    ...concept,
    ...(top && !placed.has(concept.id) && { top }),
    ...(candidates && { candidates: candidates.filter(({ parent }) => labels.has(parent)) }),
    ...(relatedTo.has(concept.id) && { related: [...relatedTo.get(concept.id)!].sort() }),
  }))
  const retired = taxonomy.retired.map(({ replacedBy, ...concept }) => {
    if (replacedBy === undefined) return concept
    if (labels.has(replacedBy) && replacedBy !== concept.id) return { ...concept, replacedBy }
    notes.add('Replacements left out because they are not in the file', `${concept.label} → ${replacedBy}`)
    return concept
  })
  return {
    taxonomy: withEstimatesApart({
      metadata: taxonomy.metadata,
      concepts,
      links,
      retired,
      ...(taxonomy.advice && { advice: taxonomy.advice }),
    }),
    cycles: broken.map(({ members }) => members),
  }
}

/** So that a cycle breaks at the same place in every format, whatever the IDs. */
function byLabels(links: Link[], labelOf: LabelOf): Link[] {
  return links
    .map((link) => ({ link, key: `${labelOf(link.parent)}\n${labelOf(link.child)}` }))
    .sort((a, b) => compareText(a.key, b.key))
    .map(({ link }) => link)
}

const precedence = { rejected: 0, accepted: 1, proposed: 2 }

/** Sorted by child and parent. A decision outranks a guess, and a kind a part, and a part a topic. */
function oneLinkAPair(links: Link[], labelOf: LabelOf, notes: Notes): Link[] {
  const strength = ({ relation = 'kind' }: Link): number => ['kind', 'part', 'topic'].indexOf(relation)
  links.sort(
    (a, b) =>
      compareLinks(a, b) ||
      precedence[a.status] - precedence[b.status] ||
      strength(a) - strength(b) ||
      compareText(JSON.stringify(a), JSON.stringify(b)),
  )
  const distinct: Link[] = []
  for (const link of links) {
    const kept = distinct.at(-1)
    if (!kept || compareLinks(kept, link) !== 0) distinct.push(link)
    else if (kept.status !== link.status || strength(kept) !== strength(link)) {
      const keptAs = `${kept.status} ${kept.relation ?? 'kind'}`
      notes.add(
        'Pairs linked twice in different ways',
        `${labelOf(link.child)} → ${labelOf(link.parent)}, kept as ${keptAs}`,
      )
    }
  }
  return distinct
}

function relatedPairs(
  concepts: Concept[],
  live: Set<ConceptId>,
  labelOf: LabelOf,
  notes: Notes,
): Map<ConceptId, Set<ConceptId>> {
  const pairs: [ConceptId, ConceptId][] = []
  for (const { id, label, related = [] } of concepts) {
    for (const other of related) {
      if (live.has(other) && other !== id) pairs.push([id, other], [other, id])
      else notes.add('Related pairs left out for want of a second concept', `${label} and ${labelOf(other)}`)
    }
  }
  const groups = [...groupBy(pairs, ([id]) => id)]
  return new Map(groups.map(([id, group]) => [id, new Set(group.map(([, other]) => other))]))
}

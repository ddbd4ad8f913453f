import { firstOf } from '../../wording'
import { openCandidates } from '../candidates'
import type { Hierarchy } from '../hierarchy'
import type { ConceptId } from '../model'
import { findDetours, type Question } from './detours'
import { quoted, type Finding, type Fix } from './finding'

const named = (hierarchy: Hierarchy, id: ConceptId): string => quoted(hierarchy.label(id))

/** Each member is a child of the next. The reader has already left out the link from the first. */
export function cycleFindings(hierarchy: Hierarchy, cycles: ConceptId[][]): Finding[] {
  return cycles.map((members) => {
    const names = members.map((id) => named(hierarchy, id))
    const message =
      members.length === 1
        ? `${names[0]} is its own parent.`
        : `${firstOf([...names, names[0]], 8, ' → ')} is a cycle. Opening or converting the file leaves out its first link.`
    return { check: 'cycle', message, concepts: members, fixes: [] }
  })
}

export function unplacedTerms(hierarchy: Hierarchy): Finding[] {
  const linked = new Set<ConceptId>()
  for (const { child, parent, status } of hierarchy.links())
    if (status !== 'rejected') linked.add(child).add(parent)
  const findings: Finding[] = []
  for (const { id, label, top } of hierarchy.concepts.values()) {
    if (top || linked.has(id)) continue
    const fixes: Fix[] = [{ label: 'Make top', edit: { type: 'makeTop', concept: id }, routine: true }]
    const [likeliest] = openCandidates(hierarchy, id)
    if (likeliest) {
      const edit = { type: 'move', child: id, to: likeliest.parent } as const
      fixes.unshift({ label: `Place under ${named(hierarchy, likeliest.parent)}`, edit })
    }
    const message = `${quoted(label)} is unplaced${hierarchy.estimates.get(id)?.documentCount === 0 ? ': it occurs in no document' : ''}.`
    findings.push({ check: 'unplaced', message, concepts: [id], fixes })
  }
  return findings
}

export function redundantLinks(hierarchy: Hierarchy): Finding[] {
  const forks = new Set([...hierarchy.concepts.keys()].filter((id) => hierarchy.childLinks(id).length > 1))
  const suspects = [...hierarchy.concepts.keys()].flatMap((id) => {
    const links = hierarchy.parentLinks(id)
    return links.length < 2 ? [] : links.filter(({ parent }) => forks.has(parent))
  })
  const detours = findDetours(
    hierarchy,
    suspects.map((link) => ({ ...link, relation: link.relation ?? 'kind' })),
  )
  const decided = [...detours.keys()].filter(({ status }) => status === 'accepted')
  const acceptedDetours = findDetours(hierarchy, decided, ({ status }) => status === 'accepted')

  return Array.from(detours, ([link, detour]) => {
    const { child, parent } = link
    const through = (acceptedDetours.get(link) ?? detour).parent
    // Fixing all must not trade the curator's decision for the drafter's guess.
    const routine = link.status === 'proposed' || acceptedDetours.has(link)
    const [lower, upper, middle] = [child, parent, through].map((id) => named(hierarchy, id))
    return {
      check: 'redundant-link',
      message: `The link from ${lower} to ${upper} is redundant: ${middle} already leads there${routine ? '' : ', though by an unreviewed link'}.`,
      concepts: [child, parent, through],
      fixes: [{ label: 'Remove link', edit: { type: 'unlink', child, parent }, routine }],
    }
  })
}

/** Integrity condition S27 of the SKOS Reference. */
export function relatedAncestors(hierarchy: Hierarchy): Finding[] {
  const pairs: Question[] = []
  for (const { id, related = [] } of hierarchy.concepts.values()) {
    for (const other of related) if (hierarchy.concepts.has(other)) pairs.push({ child: id, parent: other })
  }
  const detours = findDetours(hierarchy, pairs)
  return pairs
    .filter(
      (pair) =>
        detours.has(pair) || (hierarchy.link(pair.child, pair.parent)?.status ?? 'rejected') !== 'rejected',
    )
    .map(({ child, parent }) => ({
      check: 'related-ancestor',
      message: `${named(hierarchy, parent)} is both related to and above ${named(hierarchy, child)}.`,
      concepts: [child, parent],
      fixes: [
        { label: 'Unrelate', edit: { type: 'unrelate', concept: child, other: parent }, routine: true },
      ],
    }))
}

import * as z from 'zod'
import type { Hierarchy } from '../taxonomy/hierarchy'
import type { Concept } from '../taxonomy/model'
import { importedTopTest } from '../taxonomy/vocabulary'

const pair = z.object({ child: z.string(), parent: z.string() })

/** A concept that sorts terms: a group of the drafter's, or a heading of the curator's. */
const groupSchema = z.object({
  id: z.string(),
  label: z.string(),
  description: z.string().optional(),
  proposed: z.boolean(),
  parent: z.string().optional(),
  /** Its present proposed children. The others are among the accepted links. */
  members: z.array(z.string()),
  /** A few of its accepted children. */
  examples: z.array(z.object({ id: z.string(), label: z.string() })),
  otherNames: z.array(z.string()).optional(),
})

/** What the curator has settled: all that a drafter needs to know of the taxonomy so far. */
export const decisionsSchema = z.object({
  /** All of them stand, pinned proposals too; only those that `teach` may sway other links. */
  accepted: z.array(pair.extend({ teach: z.boolean() })),
  rejected: z.array(pair),
  tops: z.array(z.string()),
  /** These need no parent, for a reason that teaches nothing. */
  placed: z.array(z.string()),
  groups: z.array(groupSchema),
  retired: z.array(
    z.object({
      id: z.string(),
      replacedBy: z.string().optional(),
      label: z.string().optional(),
      heading: z.boolean().optional(),
    }),
  ),
})
export type Decisions = z.infer<typeof decisionsSchema>

export const noDecisions = (): Decisions => ({
  accepted: [],
  rejected: [],
  tops: [],
  placed: [],
  groups: [],
  retired: [],
})

export function decisionsOf(hierarchy: Hierarchy): Decisions {
  const decisions = noDecisions()
  for (const { child, parent, status, decided, pinned } of hierarchy.links()) {
    if (status === 'rejected') decisions.rejected.push({ child, parent })
    else if (status === 'accepted') decisions.accepted.push({ child, parent, teach: decided !== 'bulk' })
    else if (pinned) decisions.accepted.push({ child, parent, teach: false })
  }
  const isImportedTop = importedTopTest(hierarchy)
  for (const concept of hierarchy.concepts.values()) {
    const { id, related = [], formerParents = [] } = concept
    if (concept.top) decisions.tops.push(id)
    else if (isImportedTop(id)) decisions.placed.push(id)
    if (concept.heading) decisions.groups.push(groupOf(hierarchy, concept))
    // "Related" says that neither is a kind or a part of the other.
    for (const parent of [...related, ...formerParents])
      if (hierarchy.concepts.has(parent) && !hierarchy.link(id, parent))
        decisions.rejected.push({ child: id, parent })
  }
  for (const { id, replacedBy, label, heading } of hierarchy.retired.values())
    decisions.retired.push({ id, replacedBy, label, heading })
  return decisions
}

function groupOf(hierarchy: Hierarchy, concept: Concept): z.infer<typeof groupSchema> {
  const { id, label } = concept
  const open = hierarchy.childLinks(id).filter(({ status, pinned }) => status === 'proposed' && !pinned)
  const examples = hierarchy
    .childLinks(id)
    .filter(({ status }) => status === 'accepted')
    .slice(0, 8)
  return {
    id,
    label,
    description: concept.definition ?? concept.note,
    proposed: concept.status === 'proposed',
    parent: hierarchy.parentLinks(id).at(0)?.parent,
    members: open.map(({ child }) => child),
    examples: examples.map(({ child }) => ({ id: child, label: hierarchy.ownLabel(child) })),
    otherNames: hierarchy.estimates.get(id)?.otherNames,
  }
}

/**
 * The decisions as a drafter of terms sees them: a term's place in a group says nothing of what it is a kind of.
 * In a draft without groups, the curator's headings count as terms.
 */
export function amongTerms(decisions: Decisions, hasGroups: boolean): Decisions {
  const { accepted, rejected, tops, retired, placed, groups } = decisions
  const headings = new Set(groups.filter(({ proposed }) => hasGroups || proposed).map(({ id }) => id))
  const joinsTerms = ({ child, parent }: z.infer<typeof pair>): boolean =>
    !headings.has(child) && !headings.has(parent)
  const grouped = accepted.filter(({ child, parent }) => !headings.has(child) && headings.has(parent))
  return {
    accepted: accepted.filter(joinsTerms),
    rejected: rejected.filter(joinsTerms),
    tops: tops.filter((id) => !headings.has(id)),
    placed: [...placed, ...grouped.map(({ child }) => child)],
    groups: [],
    retired: retired.map((each) =>
      headings.has(each.replacedBy!) ? { ...each, replacedBy: undefined } : each,
    ),
  }
}

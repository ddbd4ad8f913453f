import * as z from 'zod'
import type { Hierarchy } from '../taxonomy/hierarchy'

const pair = z.object({ child: z.string(), parent: z.string() })

/** What the curator has settled: all that a drafter needs to know of the taxonomy so far. */
export const decisionsSchema = z.object({
  /** All of them stand; only those that `teach` may sway other links. */
  accepted: z.array(pair.extend({ teach: z.boolean() })),
  rejected: z.array(pair),
  tops: z.array(z.string()),
  retired: z.array(z.object({ id: z.string(), replacedBy: z.string().optional() })),
})
export type Decisions = z.infer<typeof decisionsSchema>

export const noDecisions = (): Decisions => ({ accepted: [], rejected: [], tops: [], retired: [] })

export function decisionsOf(hierarchy: Hierarchy): Decisions {
  const decisions = noDecisions()
  for (const { child, parent, status, decided } of hierarchy.links()) {
    if (status === 'accepted') decisions.accepted.push({ child, parent, teach: decided !== 'bulk' })
    if (status === 'rejected') decisions.rejected.push({ child, parent })
  }
  for (const { id, top, related = [], formerParents = [] } of hierarchy.concepts.values()) {
    if (top) decisions.tops.push(id)
    // "Related" says that neither is a kind or a part of the other.
    for (const parent of [...related, ...formerParents])
      if (hierarchy.concepts.has(parent) && !hierarchy.link(id, parent))
        decisions.rejected.push({ child: id, parent })
  }
  for (const { id, replacedBy } of hierarchy.retired.values()) decisions.retired.push({ id, replacedBy })
  return decisions
}

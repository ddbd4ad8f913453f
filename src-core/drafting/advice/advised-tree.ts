import type { Advice } from '../../taxonomy/advice'
import type { ConceptId } from '../../taxonomy/model'

/** Where an answer puts a term. Terms are numbers, and headings are looked through. */
export interface Placement {
  /** The listed terms above it, the nearest first. */
  ancestors: number[]
  /** The headings between it and its nearest ancestor, the nearest first. */
  headings: { label: string; doubt: number }[]
  /** The entry at the top of its branch, below any single root. */
  family: number
  doubt: number
  given: boolean
  /** The listed terms directly below it. */
  children: number
  /** Those of them that are marked as doubtful. */
  doubtedChildren: number
}

/** Deeper than any taxonomy: it bounds the work on an answer that indents every line. */
const deepest = 30

/** The answer as it bears on today's terms. One that `numberOf` does not know was deleted, and is looked through. */
export function placementsOf(
  { entries }: Pick<Advice, 'entries'>,
  numberOf: (concept: ConceptId) => number | undefined,
): Map<number, Placement> {
  const terms = entries.map(({ concept }) => (concept === undefined ? undefined : numberOf(concept)))
  const hasOneRoot = entries.filter(({ above }) => above === undefined).length === 1
  const placements = new Map<number, Placement>()
  entries.forEach(({ doubt = 0, given = false }, at) => {
    const term = terms[at]
    if (term === undefined || placements.has(term)) return
    const placement: Placement = {
      ancestors: [],
      headings: [],
      family: at,
      doubt,
      given,
      children: 0,
      doubtedChildren: 0,
    }
    for (let up = entries[at].above, steps = 0; up !== undefined && entries[up] && steps < deepest; steps++) {
      const { heading, above, doubt = 0 } = entries[up]
      const ancestor = terms[up]
      if (ancestor !== undefined && ancestor !== term) placement.ancestors.push(ancestor)
      if (heading !== undefined && placement.ancestors.length === 0)
        placement.headings.push({ label: heading, doubt })
      if (above !== undefined || !hasOneRoot) placement.family = up
      up = above
    }
    placements.set(term, placement)
  })
  for (const { ancestors, doubt } of placements.values()) {
    const parent = placements.get(ancestors[0])
    if (!parent) continue
    parent.children++
    if (doubt > 0) parent.doubtedChildren++
  }
  return placements
}

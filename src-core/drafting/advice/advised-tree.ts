import type { Advice } from '../../taxonomy/advice'
import type { ConceptId } from '../../taxonomy/model'
import { noParent } from '../evidence/evidence'
import type { Manner } from './weights'

/** Where an answer puts a term. Terms are numbers, and headings are looked through. */
export interface Placement {
  /** The listed terms above it, the nearest first. */
  ancestors: number[]
  /** The headings between it and its nearest ancestor, the nearest first. */
  headings: { label: string; doubt: number }[]
  /** The entry at the top of its branch, below any single root. */
  family: number
  /** Whether the answer has one top, and that is the term's parent. */
  isBelowRoot: boolean
  manner: Manner
  doubt: number
  /** From 0 to 1. */
  chance?: number
  rival?: number
  given: boolean
  /** The listed terms directly below it. */
  children: number[]
}

/** Deeper than any taxonomy: it bounds the work on an answer that indents every line. */
const deepest = 30
/** They count as one family: an answer that is flatter than the draft does not contradict it. */
const leavesOfRoot = -1

/** The answer as it bears on today's terms. One that `numberOf` does not know was deleted, and is looked through. */
export function placementsOf(
  { entries }: Pick<Advice, 'entries'>,
  numberOf: (concept: ConceptId) => number | undefined,
): Map<number, Placement> {
  const terms = entries.map(({ concept }) => (concept === undefined ? undefined : numberOf(concept)))
  const hasOneRoot = entries.filter(({ above }) => above === undefined).length === 1
  // A model that gives every line the same chance has only copied the question's example.
  const isGraded = new Set(entries.flatMap(({ chance }) => chance ?? [])).size > 1
  const marksDoubt = entries.some(({ doubt, chance }) => doubt && (isGraded || chance === undefined))
  const placements = new Map<number, Placement>()
  entries.forEach(({ doubt = 0, chance, rival, given = false }, at) => {
    const term = terms[at]
    if (term === undefined || placements.has(term)) return
    const placement: Placement = {
      ancestors: [],
      headings: [],
      family: at,
      isBelowRoot: false,
      manner: isGraded && chance !== undefined ? 'graded' : marksDoubt ? 'marked' : 'plain',
      doubt,
      chance: chance === undefined ? undefined : chance / 100,
      rival: rival === null ? noParent : rival === undefined ? undefined : numberOf(rival),
      given,
      children: [],
    }
    for (let up = entries[at].above, steps = 0; up !== undefined && entries[up] && steps < deepest; steps++) {
      const { heading, above, doubt = 0 } = entries[up]
      const ancestor = terms[up]
      if (ancestor !== undefined && ancestor !== term) placement.ancestors.push(ancestor)
      if (heading !== undefined && placement.ancestors.length === 0)
        placement.headings.push({ label: heading, doubt })
      if (above !== undefined || !hasOneRoot) placement.family = up
      else placement.isBelowRoot = placement.ancestors[0] === ancestor && ancestor !== undefined
      up = above
    }
    placements.set(term, placement)
  })
  for (const [term, { ancestors }] of placements) placements.get(ancestors[0])?.children.push(term)
  for (const placement of placements.values()) {
    const { isBelowRoot, headings, children } = placement
    if (isBelowRoot && headings.length + children.length === 0) placement.family = leavesOfRoot
  }
  return placements
}

import { mean } from 'd3-array'
import type { Placement } from './advised-tree'
import type { Clues } from './clues'

/** How often a link is strange: if the adviser meant it, and if the term slipped to some other place. */
const strangeRate = { meant: 0.07, slipped: 0.5 }
const slipRates = { least: 0.01, most: 0.3 }
const likelySibling = 0.25

/**
 * By term, the chance that its line is a slip, however sure the adviser says that it is. A link is strange if the
 * drafter never thought of that parent, and none of the term's likely siblings is in that family. The more of an
 * answer's links are strange, the likelier it is that each is a slip.
 */
export function slipChances(placements: Map<number, Placement>, clues: Clues): Map<number, number> {
  const strange = new Map<number, boolean>()
  for (const [term, { ancestors, given }] of placements) {
    const [parent] = ancestors
    if (parent === undefined || given) continue
    const siblings = clues
      .siblingsOf(term)
      .flatMap(([other, chance]) => (chance >= likelySibling ? other : []))
    const isKin = (other: number): boolean =>
      other === parent || [parent, term].includes(placements.get(other)?.ancestors[0] ?? -1)
    strange.set(term, !clues.isShortlisted(term, parent) && !siblings.some(isKin))
  }
  const { meant, slipped } = strangeRate
  const excess = (mean(strange.values(), Number)! - meant) / (slipped - meant)
  const rate = Math.min(slipRates.most, Math.max(slipRates.least, excess))
  const odds = { strange: slipped / meant, usual: (1 - slipped) / (1 - meant) }
  const chanceAt = (ratio: number): number => (rate * ratio) / (rate * ratio + 1 - rate)
  return new Map([...strange].map(([term, is]) => [term, chanceAt(is ? odds.strange : odds.usual)]))
}

import type { Ranking } from '../../taxonomy/ranking'
import { rowOf, storedSignal, type Evidence } from '../evidence/evidence'

/** What the drafter knows of a link besides its probability. Terms are places in a ranking. */
export interface Clues {
  isShortlisted(child: number, parent: number): boolean
  sameEnding(child: number, parent: number): number
  /** The terms likeliest to share a parent with a term, and that chance. */
  siblingsOf(term: number): [sibling: number, chance: number][]
}

export const noClues: Clues = { isShortlisted: () => true, sameEnding: () => 0, siblingsOf: () => [] }

export function cluesIn(evidence: Evidence, { conceptIds }: Ranking): Clues {
  const { siblingStarts, siblings, siblingChances } = evidence
  const stored = new Map(evidence.conceptIds.map((id, term) => [id, term]))
  const ranked = new Map(conceptIds.map((id, term) => [id, term]))
  const storedAs = (term: number): number => stored.get(conceptIds[term]) ?? -1
  const rowFor = (child: number, parent: number): number =>
    storedAs(parent) < 0 ? -1 : rowOf(evidence, storedAs(child), storedAs(parent))
  const ending = storedSignal(evidence, 'labels.ending')
  return {
    isShortlisted: (child, parent) => rowFor(child, parent) >= 0,
    sameEnding: (child, parent) => ending(rowFor(child, parent)),
    siblingsOf(term) {
      const [start = 0, end = 0] = storedAs(term) < 0 ? [] : siblingStarts.subarray(storedAs(term))
      return Array.from(siblings.subarray(start, end), (sibling, at) => [
        ranked.get(evidence.conceptIds[sibling]) ?? -1,
        siblingChances[start + at] / 255,
      ])
    },
  }
}

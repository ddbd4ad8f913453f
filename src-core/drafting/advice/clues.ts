import type { Ranking } from '../../taxonomy/ranking'
import { rowOf, storedSignal } from '../evidence/evidence'
import type { DraftEvidence } from '../gather-draft'
import { spaceOf } from '../groups/group-evidence'
import { neighbourCount } from '../groups/neighbours'

/** What the drafter knows of a link besides its probability. Terms are places in a ranking. */
export interface Clues {
  isShortlisted(child: number, parent: number): boolean
  sameEnding(child: number, parent: number): number
  /** The terms likeliest to share a parent with a term, and that chance. */
  siblingsOf(term: number): [sibling: number, chance: number][]
  /** A few terms that are like it in meaning, the nearest first. */
  nearestTo(term: number): number[]
}

export const noClues: Clues = {
  isShortlisted: () => true,
  sameEnding: () => 0,
  siblingsOf: () => [],
  nearestTo: () => [],
}

export function cluesIn(evidence: DraftEvidence, { conceptIds }: Ranking): Clues {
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
    nearestTo(term) {
      const space = evidence.grouping?.evidence && spaceOf(evidence.grouping.evidence)
      const row = space?.rowOf.get(conceptIds[term])
      if (row === undefined) return []
      const { neighbours, conceptIds: ids } = space!.evidence
      const nearest = neighbours.rows.subarray(row * neighbourCount, row * neighbourCount + 3)
      return [...nearest].flatMap((other) => ranked.get(ids[other]) ?? [])
    },
    siblingsOf(term) {
      const [start = 0, end = 0] = storedAs(term) < 0 ? [] : siblingStarts.subarray(storedAs(term))
      return Array.from(siblings.subarray(start, end), (sibling, at) => [
        ranked.get(evidence.conceptIds[sibling]) ?? -1,
        siblingChances[start + at] / 255,
      ])
    },
  }
}

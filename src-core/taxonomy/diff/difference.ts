import type { ConceptId } from '../model'

/** In the order in which they are listed. */
export const differenceKinds = [
  'added',
  'removed',
  'merged',
  'renamed',
  'moved',
  'related',
  'described',
  'reviewed',
] as const
export type DifferenceKind = (typeof differenceKinds)[number]

export interface Difference {
  kind: DifferenceKind
  /** Words and names by turns: `['moved ', 'Plasma', ' from ', 'Serum', ' to ', 'Blood', '']`. */
  phrase: string[]
  /** Its ID in the later taxonomy, or in the earlier one if it is gone. Absent for the metadata. */
  concept?: ConceptId
  /** Only proposals changed, and no person decided anything. */
  byDrafter?: true
}

/** "2 added, 1 moved". */
export function countsByKind(differences: Difference[]): { kind: DifferenceKind; count: number }[] {
  return differenceKinds
    .map((kind) => ({ kind, count: differences.filter((each) => each.kind === kind).length }))
    .filter(({ count }) => count > 0)
}

export function phrase(words: TemplateStringsArray, ...names: string[]): string[] {
  return words.flatMap((word, at) => (at < names.length ? [word, names[at]] : [word]))
}

import type { Concept, ConceptId, Relation } from './model'

export type ConceptText = Partial<Pick<Concept, 'label' | 'synonyms' | 'definition' | 'note'>>

/** What a curator can do to a taxonomy. Each is one undo step. */
export type Edit =
  /** Accepts the link, which becomes a further parent if the child has an accepted one. */
  | { type: 'accept'; child: ConceptId; parent: ConceptId; relation?: Relation }
  /** Bans the link, and proposes the next best parent if none is left. */
  | { type: 'reject'; child: ConceptId; parent: ConceptId }
  /**
   * Rejects the link to `from`, if there is one, and accepts the link to `to`. With `overrule`, a proposed
   * link that would close a cycle gives way.
   */
  | {
      type: 'move'
      child: ConceptId
      from?: ConceptId
      to: ConceptId
      relation?: Relation
      overrule?: boolean
    }
  /** Removes a link without banning it: it was true, but is not needed. */
  | { type: 'unlink'; child: ConceptId; parent: ConceptId }
  /** The child takes the parent's place, and the parent goes under it. */
  | { type: 'swap'; child: ConceptId; parent: ConceptId }
  /** Rejects any link between the two, and records them as related. */
  | { type: 'relate'; concept: ConceptId; other: ConceptId }
  | { type: 'unrelate'; concept: ConceptId; other: ConceptId }
  | { type: 'makeTop'; concept: ConceptId }
  /** The concept's names become synonyms of `into`, which also takes its links. */
  | { type: 'merge'; concept: ConceptId; into: ConceptId }
  /** The concept's children move up to its parents. */
  | { type: 'delete'; concept: ConceptId }
  | { type: 'add'; label: string; parent?: ConceptId }
  /** Adds a concept as the child's parent, proposed in the place that the child had under `from`. */
  | { type: 'addAbove'; label: string; child: ConceptId; from?: ConceptId; relation?: Relation }
  | { type: 'describe'; concept: ConceptId; text: ConceptText }
  | { type: 'acceptSubtree'; concept: ConceptId }
  | { type: 'acceptAbove'; confidence: number }
  /** Several edits as one undo step. */
  | { type: 'batch'; summary: string; edits: Edit[] }

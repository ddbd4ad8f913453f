import type { Advice } from './advice'
import type { Concept, ConceptId, Relation } from './model'
import type { Verdict } from './verdict'

/** The fields that are named are replaced whole. An empty text or list clears its field. */
export type ConceptText = Partial<
  Pick<
    Concept,
    | 'label'
    | 'synonyms'
    | 'synonymScopes'
    | 'definition'
    | 'note'
    | 'translations'
    | 'notation'
    | 'iri'
    | 'mappings'
  >
>

export type IncomingTerm = Pick<Concept, 'label' | 'synonyms'> & {
  /** It is only offered, and is not put in the taxonomy. */
  suggested?: boolean
}

/** A concept at one of its places. Without `parent`, its main link is meant. */
export interface Placement {
  concept: ConceptId
  parent?: ConceptId
}

export interface OutlineNode {
  label: string
  children: OutlineNode[]
}

/**
 * What a curator can do. Each is one undo step, and changes only what it names. Where an edit gives no relation,
 * a link keeps the one that it has, and a new one gets `defaultRelation`.
 */
export type Edit = LinkEdit | ConceptEdit | BulkEdit | TermEdit | RecordEdit

type LinkEdit =
  /** Accepts the link, which becomes a further parent if the child has an accepted one. */
  | { type: 'accept'; child: ConceptId; parent: ConceptId; relation?: Relation }
  /** Bans the link, and proposes the next best parent if none is left. */
  | { type: 'reject'; child: ConceptId; parent: ConceptId }
  /** Leaves `from` and accepts the link to `to`. With `overrule`, a proposed link that would close a cycle gives way. */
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
  /** Leaves every parent, or only `from`. A concept that keeps another parent does not become a top concept. */
  | { type: 'makeTop'; concept: ConceptId; from?: ConceptId }

type ConceptEdit =
  /** The concept's names become synonyms of `into`, which stays where it is and takes its links. */
  | { type: 'merge'; concept: ConceptId; into: ConceptId }
  /** The concept's children move up to its parents, and the accepted ones stay accepted. */
  | { type: 'delete'; concept: ConceptId }
  | { type: 'add'; label: string; parent?: ConceptId; heading?: boolean }
  /** Adds a concept as the child's parent, proposed in the place that the child had under `from`. */
  | { type: 'addAbove'; label: string; child: ConceptId; from?: ConceptId; relation?: Relation }
  | { type: 'describe'; concept: ConceptId; text: ConceptText }
  /** Puts in a concept that a colleague made, with its ID and no place. */
  | { type: 'insert'; concept: Concept }
  /** Gives siblings this order. */
  | { type: 'reorder'; concepts: ConceptId[] }

export type BulkEdit =
  | { type: 'acceptSubtree'; concept: ConceptId }
  /** Goes by confidences as they are shown, in whole per cent. `among` limits it to the links of these children. */
  | { type: 'acceptAbove'; confidence: number; among?: ConceptId[] }
  /** Accepts each concept where it stands: its proposed links, and itself if it is a proposed group. */
  | { type: 'acceptAll'; concepts: ConceptId[] }
  /** Without `to`, to the top. A concept that moves along with its parent stays under that. */
  | { type: 'moveAll'; placements: Placement[]; to?: ConceptId; relation?: Relation }
  | { type: 'mergeAll'; concepts: ConceptId[]; into: ConceptId }
  | { type: 'deleteAll'; concepts: ConceptId[] }
  /** Puts the concepts under a new heading, which goes under `parent`, or to the top. */
  | { type: 'group'; label: string; placements: Placement[]; parent?: ConceptId }
  /** The accepted children leave the parents that were proposed for them; the rejected get their next best. */
  | { type: 'decideFamily'; parent: ConceptId; accepted: ConceptId[]; rejected: ConceptId[] }
  /** Deletes a group, and leaves its undecided members to be sorted again. */
  | { type: 'dissolve'; concept: ConceptId }
  /**
   * Puts new headings in a group's place, and a member that no part names goes to the first. With `below`, they
   * become its subgroups, and such a member stays where it is.
   */
  | { type: 'split'; concept: ConceptId; below?: boolean; parts: { label: string; members: ConceptId[] }[] }
  /** Labels that are concepts already are moved. With `headings`, the new ones with children or at its top are headings. */
  | { type: 'addOutline'; outline: OutlineNode[]; parent?: ConceptId; headings?: boolean }
  /** Lifts whatever lies deeper than this many levels, from 2 on. A single root is not counted. */
  | { type: 'flatten'; levels: number }
  /** Puts the top level under one concept, new or not. */
  | { type: 'nameRoot'; label: string }
  /** Several edits as one undo step. */
  | { type: 'batch'; summary: string; edits: Edit[] }

export type TermEdit =
  /**
   * Lets terms in through the gate. `found` terms come from documents, and change no concept that is there.
   * With `revive`, deleted ones return.
   */
  | { type: 'addTerms'; terms: IncomingTerm[]; found?: boolean; revive?: boolean }
  /** Each term absorbs the concepts that its synonyms name; the `ignored` are excluded. */
  | { type: 'applyThesaurus'; terms: IncomingTerm[]; ignored: string[] }
  /** What was excluded or deleted comes back where it stood, and what was merged with no place. */
  | { type: 'include'; concepts: ConceptId[] }
  /** The concepts leave the taxonomy as deleted ones do, and stay as suggestions. */
  | { type: 'exclude'; concepts: ConceptId[] }

type RecordEdit =
  | { type: 'advise'; answers: Advice[] }
  | { type: 'withdrawAdvice'; ids: string[] }
  | { type: 'recordVerdicts'; verdicts: Verdict[] }

/** One undo step. A single edit stays as it is, since it describes itself better than `summary` does. */
export function asOneEdit(edits: Edit[], summary: string): Edit {
  return edits.length === 1 ? edits[0] : { type: 'batch', summary, edits }
}

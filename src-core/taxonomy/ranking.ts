import type { ConceptId } from './model'

/**
 * What every drafter answers. Arrays run parallel to `conceptIds` and hold indexes into it. They are typed,
 * so that a re-ranking reaches the window at almost no cost.
 */
export interface Ranking {
  conceptIds: ConceptId[]
  /** The proposed parent: -1 for a top, unplaced or decided concept. With the accepted links, no cycle. */
  parent: Int32Array
  /** Of the link to `parent`; NaN where the method has none. */
  confidence: Float64Array
  entropy: Float64Array
  similarity: Float64Array
  /** 1 where that link is a topic. One to or from a group always is. */
  isTopic?: Uint8Array
  /** Concept `i` has the candidates from `candidateStarts[i]` up to `candidateStarts[i + 1]`, best first. */
  candidateStarts: Int32Array
  candidateParents: Int32Array
  candidateProbabilities: Float64Array
  /** The concept that all the others belong under; -1 where the list has none. */
  root?: number
  /** By concept, the chance that its parent is not on the list. */
  noParent?: Float64Array
  /** The proposed groups that now stand. They are among `conceptIds`. */
  groups?: ProposedGroup[]
  /** What the evidence alone says of accepted links, for an audit of imported ones. */
  acceptedScores?: AcceptedScore[]
}

export interface ProposedGroup {
  id: ConceptId
  label: string
  otherNames: string[]
}

export interface AcceptedScore {
  child: number
  parent: number
  confidence: number
  entropy: number
  finding?: 'supported' | 'contradicted' | 'no evidence'
}

import type { Graph } from '../../graph/graph'
import type { ConceptId } from '../../taxonomy/model'

/** All that the Heymann family knows of the corpus. Arrays run parallel to the nodes of `graph`. */
export interface Similarities {
  conceptIds: ConceptId[]
  labels: string[]
  documentCounts: ArrayLike<number>
  /** The cosine of every pair of terms that share a document. */
  graph: Graph
}

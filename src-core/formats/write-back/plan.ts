import type { ConceptId } from '../../taxonomy/model'
import type { Notes } from '../notes'
import type { Graph } from '../rdf/graph'
import type { Habits } from './habits'
import type { Patch } from './patch'

export type ChangeKind = 'New' | 'Moved' | 'Renamed' | 'Deprecated' | 'Restored' | 'Links' | 'Texts' | 'Other'

/** What the steps that turn edits into a patch share. Concepts are named by their nodes. */
export interface Plan {
  graph: Graph
  patch: Patch
  habits: Habits
  /** The ontology or scheme itself. */
  header?: string
  notes: Notes
  nodeOf(id: ConceptId): string
  labelOf(node: string): string
  /** Lists a change for the curator. */
  tell(kind: ChangeKind, change: string): void
}

import type { ConceptId } from '@core/taxonomy/model'

/** A concept, and which of its parents is meant. */
export interface Selection {
  concept: ConceptId
  parent?: ConceptId
  /** If several are selected, these are. */
  many?: ReadonlySet<ConceptId>
}

/** How a comparison or a score draws a concept or a link. */
export interface Mark {
  tone?: 'accent' | 'info' | 'warning' | 'danger' | 'muted'
  /** Of a link, in pixels. */
  width?: number
  /** Of a link, or of a concept's border. */
  line?: 'solid' | 'dashed' | 'dotted'
  /** A character or two on a link, or before a concept's label, so that colour is not the only sign. */
  sign?: string
}

export interface LegendEntry {
  label: string
  mark: Mark
  of?: 'link' | 'concept'
}

/** Laid over the mark of a link that is not the one by which its child hangs in the tree. */
export const secondParentMark: Mark = { line: 'dotted', width: 2 }

import type { DraftSettings } from '../../drafting/settings'
import type { Coverage } from './gold-standard'
import type { EntropyPoint, Measures } from './measures'
import type { RerankingEffect, SimilarityBin, SweepRow } from './sweep'

export interface MethodScore extends Measures {
  name: string
  /** What to draft with to get it. */
  settings: DraftSettings
  entropyCurve: EntropyPoint[]
}

/** Drafts from the corpus alone, with none of the curator's decisions, scored against a gold standard. */
export interface Comparison {
  /** What was read, in words. */
  lines: string[]
  coverage: Coverage
  methods: MethodScore[]
  rows: SweepRow[]
  /** Absent when reranking was not tried. */
  reranking?: RerankingEffect
  similarities: SimilarityBin[]
}

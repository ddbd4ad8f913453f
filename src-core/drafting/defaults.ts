import type { DraftSettings } from './settings'

export const defaultDraftSettings: DraftSettings = {
  method: 'evidence',
  match: 'text',
  dictionary: true,
  centrality: 'closeness',
  weighted: false,
  rerank: false,
  tauS: 0.02,
  tauR: 0,
}

/** Links above this entropy are flagged until the curator moves the threshold. */
export const defaultEntropyThreshold: Record<DraftSettings['method'], number> = {
  evidence: 0.75,
  heymann: 0.7,
  consensus: 0.7,
}

export const corpusJobs = {
  readTerms: () => import('./read-terms'),
  findTerms: () => import('./find-terms'),
  countTerms: () => import('./count-terms'),
  scanCorpus: () => import('./scan-corpus'),
  previewFile: () => import('./preview-file'),
}

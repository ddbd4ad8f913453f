export const corpusJobs = {
  readTerms: () => import('./read-terms'),
  findTerms: () => import('./find-terms'),
  countTerms: () => import('./count-terms'),
  surveyCorpus: () => import('./survey-corpus'),
  previewColumns: () => import('./preview-columns'),
}

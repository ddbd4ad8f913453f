export const corpusJobs = {
  readTerms: () => import('./read-terms'),
}

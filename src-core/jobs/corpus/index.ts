export const corpusJobs = {
  readTerms: () => import('./read-terms'),
  findTerms: () => import('./find-terms'),
}

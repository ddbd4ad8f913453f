export const evaluationJobs = {
  evaluate: () => import('./evaluate'),
  sweep: () => import('./sweep'),
}

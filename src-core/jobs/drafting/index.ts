export const draftingJobs = {
  draft: () => import('./draft'),
  rerank: () => import('./rerank'),
  sample: () => import('./sample'),
}

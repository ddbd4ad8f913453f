export const draftingJobs = {
  draft: () => import('./draft'),
  sample: () => import('./sample'),
}

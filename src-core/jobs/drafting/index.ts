export const draftingJobs = {
  sample: () => import('./sample'),
}

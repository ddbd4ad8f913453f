export const versionJobs = {
  compare: () => import('./compare'),
  overlay: () => import('./overlay'),
  rankMovement: () => import('./rank-movement'),
}

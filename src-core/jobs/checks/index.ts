export const checkJobs = {
  check: () => import('./check'),
  countFindings: () => import('./count-findings'),
  planFixAll: () => import('./plan-fix-all'),
}

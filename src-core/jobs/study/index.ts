export const studyJobs = {
  check: () => import('./check'),
  countFindings: () => import('./count-findings'),
  planFixAll: () => import('./plan-fix-all'),
  compare: () => import('./compare'),
  overlay: () => import('./overlay'),
  study: () => import('./study'),
  estimatePit: () => import('./estimate-pit'),
  profile: () => import('./profile'),
  rankMovement: () => import('./rank-movement'),
  saveTable: () => import('./save-table'),
  saveFigure: () => import('./save-figure'),
}

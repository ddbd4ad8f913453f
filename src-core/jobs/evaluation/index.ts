export const evaluationJobs = {
  evaluate: () => import('./evaluate'),
  sweep: () => import('./sweep'),
  saveTable: () => import('./save-table'),
  saveFigure: () => import('./save-figure'),
}

export const studyJobs = {
  saveTable: () => import('./save-table'),
  saveFigure: () => import('./save-figure'),
}

export const tableJobs = {
  previewTable: () => import('./preview-table'),
}

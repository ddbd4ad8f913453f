export const formatJobs = {
  importTaxonomy: () => import('./import-taxonomy'),
  previewExport: () => import('./preview-export'),
  exportTaxonomy: () => import('./export-taxonomy'),
}

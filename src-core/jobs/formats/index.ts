export const formatJobs = {
  importTaxonomy: () => import('./import-taxonomy'),
  exportTaxonomy: () => import('./export-taxonomy'),
}

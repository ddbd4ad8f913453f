export const taggingJobs = {
  indexDocuments: () => import('./index-documents'),
  listDocuments: () => import('./list-documents'),
  markDocument: () => import('./mark-document'),
  searchDocuments: () => import('./search-documents'),
  coverDocuments: () => import('./cover-documents'),
  exportTags: () => import('./export-tags'),
}

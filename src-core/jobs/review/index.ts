export const reviewJobs = {
  writeReviewSheet: () => import('./write-review-sheet'),
  reviewTaxonomy: () => import('./review-taxonomy'),
  readReturned: () => import('./read-returned'),
  applyReturned: () => import('./apply-returned'),
}

export const reviewJobs = {
  writeReviewSheet: () => import('./write-review-sheet'),
  readReturned: () => import('./read-returned'),
}

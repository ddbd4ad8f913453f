export const meaningJobs = {
  listEncoders: () => import('./list-encoders'),
  downloadEncoder: () => import('./download-encoder'),
}

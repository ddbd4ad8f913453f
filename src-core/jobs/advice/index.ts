export const adviceJobs = {
  questions: () => import('./questions'),
}

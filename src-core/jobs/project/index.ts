export const projectJobs = {
  writeFile: () => import('./write-file'),
}

export const projectJobs = {
  readProject: () => import('./read-project'),
  writeProject: () => import('./write-project'),
  writeFile: () => import('./write-file'),
}

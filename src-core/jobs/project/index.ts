export const projectJobs = {
  readProject: () => import('./read-project'),
  readBackup: () => import('./read-backup'),
  writeProject: () => import('./write-project'),
  writeFile: () => import('./write-file'),
}

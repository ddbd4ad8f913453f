export const studyJobs = {
  study: () => import('./study'),
  estimatePit: () => import('./estimate-pit'),
  profile: () => import('./profile'),
}

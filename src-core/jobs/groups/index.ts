export const groupJobs = {
  splitGroup: () => import('./split-group'),
  nameGroup: () => import('./name-group'),
  likelySynonyms: () => import('./likely-synonyms'),
}

export const corpusJobs = {}

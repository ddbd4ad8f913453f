export const taggingJobs = {}

export const reviewJobs = {}

export const countingJobs = {}

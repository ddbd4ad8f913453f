export const meaningJobs = {}

export const groupJobs = {}

export const formatJobs = {}

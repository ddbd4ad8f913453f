export const projectJobs = {}

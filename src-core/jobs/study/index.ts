export const studyJobs = {}

export const evaluationJobs = {}

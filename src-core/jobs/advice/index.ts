export const adviceJobs = {}

export const draftingJobs = {}

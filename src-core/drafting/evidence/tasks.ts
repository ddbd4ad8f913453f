/** The drafter's work that helper threads share. */
export const evidenceTasks = {
  readSamples: async () => (await import('./text/reading-task')).readingTask,
  nearest: async () => (await import('./encoding/nearest-task')).nearestTask,
  firstPass: async () => (await import('./first-pass-task')).firstPassTask,
}

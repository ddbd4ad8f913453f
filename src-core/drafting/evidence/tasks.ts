export const evidenceTasks = {
  observe: async () => (await import('./text/observe-task')).observeTask,
  space: async () => (await import('./signals/space-task')).spaceTask,
  compose: async () => (await import('./signals/compose-task')).composeTask,
  firstPass: async () => (await import('./first-pass-task')).firstPassTask,
  nearest: async () => (await import('./signals/nearest-task')).nearestTask,
}

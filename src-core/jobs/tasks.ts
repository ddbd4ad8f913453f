import { evidenceTasks } from '../drafting/evidence/tasks'
import type { Task } from '../runtime/task'

/** How a helper thread finds a task by its name. Loading on demand keeps its start short. */
const loaders: Record<string, () => Promise<Task<never, unknown>>> = {
  betweenness: async () => (await import('../graph/betweenness-blocks')).betweennessTask,
  generality: async () => (await import('../drafting/heymann/generality-task')).generalityTask,
  count: async () => (await import('../counts/count-task')).countTask,
  tag: async () => (await import('../tagging/tag-task')).tagTask,
  ...evidenceTasks,
}

export function loadTask(name: string): Promise<Task<never, unknown>> {
  return loaders[name]()
}

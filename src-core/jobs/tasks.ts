import type { Task } from './task'

/** Task name → `() => import(module that exports task)`. A name can cross to another thread; code cannot. */
const loaders = {
  betweenness: () => import('../graph/betweenness-blocks'),
  generality: () => import('../drafting/heymann/generality-task'),
  observe: () => import('../drafting/evidence/text/observe-task'),
  space: () => import('../drafting/evidence/signals/space-task'),
  compose: () => import('../drafting/evidence/signals/compose-task'),
  firstPass: () => import('../drafting/evidence/first-pass-task'),
  secondPass: () => import('../drafting/evidence/second-pass-task'),
  count: () => import('../counts/count-task'),
}

export type TaskName = keyof typeof loaders
type OpenOf<Name extends TaskName> = Awaited<ReturnType<(typeof loaders)[Name]>>['task']['open']
export type TaskSetup<Name extends TaskName> = Parameters<OpenOf<Name>>[0]
export type TaskMethods<Name extends TaskName> = Awaited<ReturnType<OpenOf<Name>>>

export async function loadTask<Name extends TaskName>(
  name: Name,
): Promise<Task<TaskSetup<Name>, TaskMethods<Name>>> {
  return (await loaders[name]()).task as unknown as Task<TaskSetup<Name>, TaskMethods<Name>>
}

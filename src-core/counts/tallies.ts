import type { Tally } from './tally'

/** Tally name → `() => import(module that exports tally)`. A name can cross to another thread; code cannot. */
const loaders = {
  examples: () => import('./examples'),
  evidence: () => import('./passages/tally'),
}

export type TallyName = keyof typeof loaders
export type TallyData<Name extends TallyName> = {
  [Each in TallyName]: ReturnType<Awaited<ReturnType<(typeof loaders)[Each]>>['tally']['merge']>
}[Name]

export async function loadTally<Name extends TallyName>(name: Name): Promise<Tally<TallyData<Name>>> {
  return (await loaders[name]()).tally as unknown as Tally<TallyData<Name>>
}

export function isTallyName(name: unknown): name is TallyName {
  return typeof name === 'string' && Object.hasOwn(loaders, name)
}

/** A drafter that needs more than counts has a tally of its own name. */
export function tallyFor(method: string): TallyName | undefined {
  return isTallyName(method) ? method : undefined
}

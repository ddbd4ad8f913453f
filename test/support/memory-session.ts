import type { Taxonomy } from '@core/taxonomy/model'
import { Session } from '../../src-renderer/state/session.svelte'
import { MemoryProject } from './memory-project'

/** The window's own `Session`, on a store in memory. */
export function memorySession(taxonomy?: Taxonomy) {
  const { store } = new MemoryProject(taxonomy)
  const restart = () => new Session(store.read(), store, () => 'ada')
  return { session: restart(), store, restart }
}

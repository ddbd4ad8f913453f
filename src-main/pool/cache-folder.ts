import { join } from 'node:path'

/** Where the window's jobs keep their cache. */
export function cacheFolderIn(profile: string): string {
  return join(profile, 'Counts')
}

import { readdirSync } from 'node:fs'
import { join } from 'node:path'

/** Under Vitest or tsx, as opposed to a build. */
export const runsFromSource = __filename.endsWith('.ts')

/** Differs between any two builds whose code differs, since the bundler names its chunks by their content. */
export function buildName(appRoot: string): string {
  return runsFromSource ? 'source' : readdirSync(join(appRoot, 'out/main/chunks')).join()
}

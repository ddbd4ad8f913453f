import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Command } from 'commander'
import { wholeNumber } from './options'

/** How a command that counts uses the machine. Results do not depend on it. */
export interface RunOptions {
  threads?: number
  cache?: boolean
}

export function withRunOptions(command: Command): Command {
  return command
    .option('--threads <n>', 'how many threads to use (default: one a core)', wholeNumber(1, 256))
    .option('--no-cache', 'neither use nor keep the counts of earlier runs')
}

export function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env
  const usual = process.platform === 'darwin' ? join(homedir(), 'Library/Caches') : join(homedir(), '.cache')
  return join(XDG_CACHE_HOME || LOCALAPPDATA || usual, 'espalier', 'counts')
}

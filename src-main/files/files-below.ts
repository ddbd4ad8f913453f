import { readdirSync, statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'

/**
 * The files in and below a folder, by name, without the hidden ones. Each is named by its path from the
 * folder's own name on: the readers know a file from a folder by the slash.
 */
export function* filesBelow(
  folder: string,
  folderName = basename(resolve(folder)),
): Generator<{ path: string; name: string }> {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))
  for (const entry of entries) {
    if (entry.name.startsWith('.')) continue
    const path = join(folder, entry.name)
    const name = `${folderName}/${entry.name}`
    if (entry.isDirectory()) yield* filesBelow(path, name)
    else if (statSync(path, { throwIfNoEntry: false })?.isFile()) yield { path, name }
  }
}

import { accessSync, constants, existsSync, readdirSync, statSync, type Dirent } from 'node:fs'
import { basename, join, resolve } from 'node:path'

/**
 * The files in and below a folder, by name, without the hidden ones. Each is named by its path from the
 * folder's own name on: the readers know a file from a folder by the slash.
 * A folder that cannot be opened is given like a file, so that the report names it and the rest is read.
 */
export function* filesBelow(
  folder: string,
  folderName = basename(resolve(folder)),
): Generator<{ path: string; name: string; isLocked?: boolean }> {
  let entries: Dirent[]
  try {
    accessSync(folder, constants.X_OK)
    entries = readdirSync(folder, { withFileTypes: true })
  } catch {
    return yield { path: folder, name: folderName, isLocked: true }
  }
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.name.startsWith('.')) continue
    const path = join(folder, entry.name)
    const name = `${folderName}/${entry.name}`
    if (entry.isDirectory()) yield* filesBelow(path, name)
    else if (entry.isFile() || (existsSync(path) && statSync(path).isFile())) yield { path, name }
  }
}

import { existsSync } from 'node:fs'
import { cp, mkdtemp } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { app, session } from 'electron'
import { InputError, messageOf } from '@core/input-error'
import { startLevelDbLog } from './leveldb-log'

export function startDatabaseLog(): Promise<void> {
  return startLevelDbLog(join(app.getPath('userData'), 'IndexedDB/app_espalier_0.indexeddb.leveldb'))
}

/**
 * Makes room for a new database, since the page cannot delete one that will not open. A copy is kept, for it
 * may hold work that no backup has.
 */
export async function setDatabaseAside(): Promise<void> {
  await copyDatabase(app.getPath('userData')).catch((error: unknown) => {
    throw new InputError(
      `The old database could not be copied, so it was left as it is. Free some disk space and try again. ${messageOf(error)}`,
    )
  })
  await session.defaultSession.clearStorageData()
}

async function copyDatabase(profile: string): Promise<void> {
  const database = join(profile, 'IndexedDB')
  const copy = await mkdtemp(join(profile, 'Old database '))
  // Windows lets nobody read Chromium's lock file.
  const filter = (path: string): boolean => basename(path) !== 'LOCK'
  if (existsSync(database)) await cp(database, join(copy, 'IndexedDB'), { recursive: true, filter })
}

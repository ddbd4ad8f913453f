import { existsSync } from 'node:fs'
import { cp, mkdtemp, readdir, stat, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { app, session } from 'electron'
import { InputError, messageOf } from '@core/input-error'

/**
 * A full disk or a crash can leave half a record at the end of LevelDB's log. Chromium reads such a log well
 * enough, but then appends to it, and at the start after that finds it corrupt and erases the whole database.
 * It appends only to the log with the highest number, so an empty one after the others prevents this.
 */
export async function startDatabaseLog(): Promise<void> {
  const folder = join(app.getPath('userData'), 'IndexedDB/app_espalier_0.indexeddb.leveldb')
  if (!existsSync(folder)) return
  const names = await readdir(folder)
  const highest = names.reduce((most, name) => Math.max(most, Number(/\d+/.exec(name) ?? 0)), 0)
  const log = (number: number): string => join(folder, `${String(number).padStart(6, '0')}.log`)
  const isStarted = existsSync(log(highest)) && (await stat(log(highest))).size === 0
  if (!isStarted) await writeFile(log(highest + 1), '', { flag: 'a' })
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

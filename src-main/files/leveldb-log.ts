import { readdir, readFile, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

/** Every name that LevelDB gives to a file. The groups hold the file's number. */
const levelDbName = /^(?:CURRENT|LOCK|LOG|LOG\.old|MANIFEST-(\d+)|(\d{6,})\.(?:log|ldb|sst|dbtmp))$/

/**
 * A full disk or a crash can leave half a record at the end of LevelDB's log. Chromium reads such a log well
 * enough, but then appends to it, and at the start after that finds it corrupt and erases the whole database.
 * It appends only to the log with the highest number, so an empty one after the others prevents this.
 *
 * The folder is Chromium's own, so it is left alone unless it is laid out exactly as LevelDB does it.
 */
export async function startLevelDbLog(folder: string): Promise<void> {
  // File managers leave files of their own in any folder.
  const names = (await readdir(folder).catch(() => [])).filter((name) => !/^\.|^desktop\.ini$/i.test(name))
  if (!names.every((name) => levelDbName.test(name)) || !names.some((name) => name.endsWith('.log'))) return
  const current = await readFile(join(folder, 'CURRENT'), 'utf8').catch(() => '')
  if (!current.startsWith('MANIFEST-') || !names.includes(current.trimEnd())) return

  const highest = names.reduce((most, name) => Math.max(most, Number(/\d+/.exec(name) ?? 0)), 0)
  const log = (number: number): string => `${String(number).padStart(6, '0')}.log`
  const isStarted = names.includes(log(highest)) && (await stat(join(folder, log(highest)))).size === 0
  if (!isStarted) await writeFile(join(folder, log(highest + 1)), '', { flag: 'a' })
}

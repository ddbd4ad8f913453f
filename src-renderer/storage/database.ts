import { Dexie, type Collection, type Table } from 'dexie'
import { InputError } from '@core/input-error'
import type { Layer, LogEntry, Project, Version } from '@core/project/model'

const name = 'espalier'
const formatVersion = 2
/** Dexie multiplies version numbers by ten. */
const nativeVersionsPerFormat = 10

/** The project's ID, then whatever names the row within the project. */
export type Key = string[]

export const database = new Dexie(name, {
  chromeTransactionDurability: 'strict',
  cache: 'disabled',
  autoOpen: false,
}) as Dexie & {
  projects: Table<Project, Key>
  layers: Table<Layer, Key>
  /** By padded number. */
  recent: Table<Layer, Key>
  versions: Table<Version, Key>
  attachments: Table<Uint8Array, Key>
  /** By padded number and the entry's ID. */
  log: Table<LogEntry, Key>
  preferences: Table<unknown, string>
}

/** They are empty once every project has been migrated. */
export const format1Tables = ['terms', 'checkpoints', 'concepts', 'links', 'retired', 'snapshots', 'evidence']
const tables = ['projects', 'layers', 'recent', 'versions', 'attachments', 'log', 'preferences']

// Keys are kept outside the rows, so a row is exactly the core's type.
database
  .version(formatVersion)
  .stores(Object.fromEntries([...tables, ...format1Tables].map((each) => [each, ''])))

export class NewerDatabaseError extends InputError {
  constructor() {
    super(
      'Your projects were saved by a newer version of Espalier. They are untouched: update Espalier to open them.',
    )
  }
}

export async function openDatabase(): Promise<void> {
  // Dexie would open a newer database, and alter its tables to fit.
  const stored = (await indexedDB.databases()).find((each) => each.name === name)
  if ((stored?.version ?? 0) >= (formatVersion + 1) * nativeVersionsPerFormat) throw new NewerDatabaseError()
  await database.open()
}

export function onDatabaseClosed(listener: () => void): void {
  database.on('close', listener)
}

export function projectTables(): Table<unknown, Key>[] {
  return database.tables.filter((table) => table.name !== 'preferences')
}

export function rowsOf<Row>(table: Table<Row, Key>, projectId: string): Collection<Row, Key> {
  // An array sorts after every string and number.
  return table.where(':id').between([projectId], [projectId, []])
}

export function putAll<Row>(table: Table<Row, Key>, rows: Row[], keys: Key[]): Promise<unknown> {
  // Dexie's types leave out a list of compound keys.
  return table.bulkPut(rows, keys as unknown as string[])
}

/** So that numbers sort as text. */
export function padded(number: number): string {
  return String(number).padStart(12, '0')
}

export function reading<Result>(work: () => Promise<Result>): Promise<Result> {
  return database.transaction('r', projectTables(), work)
}

/** All of the work is on disk when this resolves, or none of it is. */
export async function writing(work: () => Promise<unknown>): Promise<void> {
  try {
    await database.transaction('rw', projectTables(), work)
  } catch (cause) {
    // The database's own words do not tell a full disk from any other failure.
    const message = 'That was not saved: the disk is full or cannot be written to. Earlier work is safe.'
    throw new InputError(`${message} Free some space and try again.`, { cause })
  }
}

import { Dexie, type Collection, type Table } from 'dexie'
import { InputError } from '@core/input-error'
import type { LogEntry, Project, Version } from '@core/project/model'
import type { Concept, Link, RetiredConcept, Taxonomy } from '@core/taxonomy/model'
import type { ListedTerm } from '@core/project/model'

const name = 'espalier'
const formatVersion = 1
/** Dexie multiplies version numbers by ten. */
const nativeVersionsPerFormat = 10

/** The project's ID, then whatever names the row within the project (for the log, its padded number). */
export type Key = string[]

export const database = new Dexie(name, {
  chromeTransactionDurability: 'strict',
  cache: 'disabled',
  autoOpen: false,
}) as Dexie & {
  projects: Table<Project, Key>
  terms: Table<ListedTerm[], Key>
  checkpoints: Table<Omit<Taxonomy, 'metadata'>, Key>
  concepts: Table<Concept | 'removed', Key>
  links: Table<Link | 'removed', Key>
  retired: Table<RetiredConcept | 'removed', Key>
  versions: Table<Version, Key>
  snapshots: Table<Taxonomy, Key>
  evidence: Table<Uint8Array, Key>
  log: Table<LogEntry, Key>
  preferences: Table<unknown, string>
}

// Keys are kept outside the rows, so a row is exactly the core's type.
database.version(formatVersion).stores({
  projects: '',
  terms: '',
  checkpoints: '',
  concepts: '',
  links: '',
  retired: '',
  suggestions: '',
  estimates: '',
  advice: '',
  verdicts: '',
  versions: '',
  snapshots: '',
  evidence: '',
  log: '',
  preferences: '',
})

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

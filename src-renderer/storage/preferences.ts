import { database } from './database'

export interface Preferences {
  theme: 'system' | 'light' | 'dark'
  listWidth: number
  panelWidth: number
  review?: 'families' | 'queue'
  /** The name that signs the log, once the curator has chosen one. */
  curator?: string
}

const key = 'window'

export async function readPreferences(): Promise<Partial<Preferences>> {
  return ((await database.preferences.get(key)) as Partial<Preferences> | undefined) ?? {}
}

export async function writePreferences(preferences: Preferences): Promise<void> {
  await database.preferences.put(preferences, key)
}

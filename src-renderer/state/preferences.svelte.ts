import { MediaQuery } from 'svelte/reactivity'
import { readPreferences, writePreferences, type Preferences } from '../storage/preferences'
import { attempt } from './notices.svelte'

export const preferences: Preferences = $state({ theme: 'system', listWidth: 280, panelWidth: 372 })

const systemIsDark = new MediaQuery('prefers-color-scheme: dark')

export function currentTheme(): 'light' | 'dark' {
  if (preferences.theme !== 'system') return preferences.theme
  return systemIsDark.current ? 'dark' : 'light'
}

let accountName = $state('')

export function curatorName(): string {
  return preferences.curator ?? accountName
}

export async function loadPreferences(): Promise<void> {
  accountName = await window.espalier.userName()
  Object.assign(preferences, await readPreferences())
}

export function savePreferences(changed: Partial<Preferences> = {}): void {
  Object.assign(preferences, changed)
  void attempt(() => writePreferences({ ...preferences }))
}

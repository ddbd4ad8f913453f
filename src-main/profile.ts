import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { app } from 'electron'

const oldestReleasedElectron = 45

/** The folder of the database, the backups and the settings. */
export function profileFolder(): string {
  const chosen = process.env.ESPALIER_PROFILE
  const folder = chosen ? resolve(chosen) : join(app.getPath('appData'), profileName())
  mkdirSync(folder, { recursive: true })
  return folder
}

function profileName(): string {
  if (import.meta.env.DEV) return 'Espalier Development'
  // An older Chromium may wipe a database that a newer one wrote.
  return parseInt(process.versions.electron) < oldestReleasedElectron ? 'Espalier Test' : 'Espalier'
}

import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect } from '@playwright/test'
import { readBackup } from '@core/project/backup'
import { taxonomyOfLayers } from '@core/project/layers'
import type { Layer, LogEntry, Project } from '@core/project/model'
import { readProjectFile } from '@core/project/project-file'
import { openFile } from '@main/host/files'
import { projectRoot, type App } from './app'
import { unpacked } from './memory-project'

export const exampleProjectFile = join(projectRoot, 'test/core/project/fixtures/format-1.espalier')

export async function archiveIn(path: string) {
  const open = (path: string) => openFile(path, basename(path))
  if (path.endsWith('.espalier')) return unpacked(await readProjectFile(open(path)))
  const { parts } = JSON.parse(readFileSync(path, 'utf8'))
  return unpacked(await readBackup(parts.map((name: string) => open(join(path, '../parts', `${name}.gz`)))))
}

/** Opens a project file through the menu, and waits until the project shows. */
export async function openProjectFile(app: App, path = exampleProjectFile) {
  await app.willOpen(path)
  await app.menu('open')
  await expect(app.page).toHaveTitle(/ – Espalier$/)
}

/** Everything in the open project, by way of a project file. */
export async function savedArchive(app: App) {
  const path = await app.willSave(`${crypto.randomUUID()}.espalier`)
  await app.menu('saveProject')
  await expect.poll(() => existsSync(path)).toBe(true)
  return archiveIn(path)
}

/** The paths of all finished backups, each project's oldest first. */
export function backupFiles(app: App) {
  const folder = join(app.profile, 'Backups')
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : []
  return names
    .filter((name) => /\.(json|espalier)$/.test(name))
    .sort()
    .map((name) => join(folder, name))
}

/** The database as IndexedDB holds it, apart from any one Chromium's files. Bytes stand as `{ bytes }`. */
export interface DatabaseDump {
  version: number
  stores: Record<string, [key: IDBValidKey, row: unknown][]>
}

export function dumpDatabase(app: App): Promise<DatabaseDump> {
  return app.page.evaluate(async () => {
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)))
    const database = await result(indexedDB.open('espalier'))
    const stores: DatabaseDump['stores'] = {}
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name)
      const [keys, rows] = await Promise.all([result(store.getAllKeys()), result(store.getAll())])
      stores[name] = keys.map((key, at) => [
        key,
        rows[at] instanceof Uint8Array ? { bytes: [...rows[at]] } : rows[at],
      ])
    }
    database.close()
    return { version: database.version, stores }
  })
}

/** What IndexedDB holds of a database with one small project. */
export async function storedProject(app: App) {
  const { stores } = await dumpDatabase(app)
  const rows = <Row>(name: string) => stores[name].map(([, row]) => row as Row)
  const [project] = rows<Project>('projects')
  const layers = project.layers.map((id) => rows<Layer>('layers').find((layer) => layer.id === id)!)
  return {
    ...taxonomyOfLayers([...layers, ...rows<Layer>('recent')], project.metadata),
    log: rows<LogEntry>('log'),
  }
}

/** Puts the dump in the database's place, and loads the page again. */
export async function loadDatabase(app: App, dump: DatabaseDump) {
  await app.page.getByRole('main').waitFor()
  await app.page.evaluate(async (text) => {
    const { version, stores }: DatabaseDump = JSON.parse(text, (_key, value) =>
      value?.bytes ? Uint8Array.from(value.bytes) : value,
    )
    indexedDB.deleteDatabase('espalier')
    const request = indexedDB.open('espalier', version)
    request.onupgradeneeded = () => {
      for (const [name, rows] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name)
        for (const [key, row] of rows) store.add(row, key)
      }
    }
    await new Promise((resolve) => (request.onsuccess = resolve))
    request.result.close()
  }, JSON.stringify(dump))
  await app.page.reload()
}

import { readdirSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { FolderCache } from '@main/host/cache'
import { workspace } from '../../support/cli'
import { fileAt } from '../../support/host'

const cacheIn = (folder, options = {}) =>
  new FolderCache({ folder, build: 'a', pathOf: (file) => file.token, ...options })

test('entries are private, and belong to one build', async () => {
  const folder = workspace().path('cache')
  await cacheIn(folder).put('key', { numbers: Int32Array.of(1, 2) })
  expect(await cacheIn(folder).get('key')).toEqual({ numbers: Int32Array.of(1, 2) })
  expect(await cacheIn(folder, { build: 'b' }).get('key')).toBeUndefined()
  if (process.platform === 'win32') return
  expect([folder, join(folder, readdirSync(folder)[0])].map((path) => statSync(path).mode & 0o77)).toEqual([
    0, 0,
  ])
})

test('past its size, it drops what was used longest ago, and nothing that is not its own', async () => {
  const w = workspace({ 'notes.txt': 'x'.repeat(9000) })
  const cache = cacheIn(w.folder, { maxBytes: 2500 })
  for (const key of ['used', 'unused']) await cache.put(key, new Uint8Array(1000))
  for (const name of readdirSync(w.folder)) utimesSync(w.path(name), 1e9, 1e9)
  await cache.get('used')
  await cache.put('new', new Uint8Array(1000))
  const kept = await Promise.all(['used', 'unused', 'new'].map(async (key) => Boolean(await cache.get(key))))
  expect(kept).toEqual([true, false, true])
  expect(w.read('notes.txt')).toHaveLength(9000)
})

test('a remembered fingerprint is dropped when the file changes with its size and time restored', async () => {
  const w = workspace({ big: 'a'.repeat(1 << 19) })
  vi.setSystemTime(Date.now() + 60_000)
  onTestFinished(() => void vi.useRealTimers())
  const fingerprint = () => {
    utimesSync(w.path('big'), 1e9, 1e9)
    return cacheIn(w.path('cache')).fingerprint(fileAt(w.path('big')))
  }
  const before = await fingerprint()
  await new Promise((done) => setTimeout(done, 30))
  w.write('big', 'b'.repeat(1 << 19))
  expect(await fingerprint()).not.toBe(before)
})

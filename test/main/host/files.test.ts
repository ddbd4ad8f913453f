import { chmodSync, readdirSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { openFile, replaceFile } from '@main/host/files'
import { readWhole } from '@core/io/bytes'
import { workspace } from '../../support/cli'

const packed = gzipSync('some text')

async function read(name, content?) {
  const { path } = workspace(content === undefined ? { 'folder/a': '' } : { [name]: content })
  return Buffer.from(await readWhole(openFile(path(name), name))).toString()
}

test('gzip is known by its content', async () => {
  expect(await read('a.txt', packed)).toBe('some text')
  expect(await read('a.txt.gz', 'some text')).toBe('some text')
  expect(await read('a.gz', Buffer.concat([packed, packed]))).toBe('some textsome text')
  expect(await read('empty.gz', '')).toBe('')
})

test.each([
  ['gone.txt', undefined, 'gone.txt is no longer where it was'],
  ['folder', undefined, 'folder is a folder'],
  ['a.gz', packed.subarray(0, -3), 'a.gz is cut short'],
  ['a.gz', packed.map((byte, at) => (at === 12 ? ~byte : byte)), 'a.gz is damaged'],
])('says why %s cannot be read (%#)', async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message)
})

test('a gzip bomb is refused', async () => {
  const { path } = workspace({ 'bomb.gz': Buffer.concat(Array(4000).fill(gzipSync(Buffer.alloc(1 << 20)))) })
  let length = 0
  const drain = async () => {
    for await (const chunk of openFile(path('bomb.gz'), 'bomb.gz').chunks()) length += chunk.length
  }
  await expect(drain()).rejects.toThrow('over 200 times its size')
  expect(length).toBeLessThan(500e6)
})

test('a write replaces the file and leaves nothing else', async () => {
  const w = workspace({ 'a.txt': 'old' })
  await replaceFile(w.path('a.txt'), 'a.txt', Buffer.from('a new text').subarray(2, 5))
  expect([w.read('a.txt'), readdirSync(w.folder)]).toEqual(['new', ['a.txt']])
  await expect(replaceFile(w.path('no/a.txt'), 'a.txt', '')).rejects.toThrow('its folder does not exist')
})

test.skipIf(process.getuid?.() === 0)('a read-only file stays as it is', async () => {
  const w = workspace({ 'a.txt': 'old' })
  chmodSync(w.path('a.txt'), 0o444)
  await expect(replaceFile(w.path('a.txt'), 'a.txt', 'new')).rejects.toThrow('read-only')
  expect(w.read('a.txt')).toBe('old')
})

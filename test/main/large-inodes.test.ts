import { expect, test, vi } from 'vitest'
import { inputFile, outputFile } from '@main/cli/terminal'
import { workspace } from '../support/cli'

// NTFS numbers files with 64 bits, so that neighbours are equal as JavaScript numbers.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>()
  const statSync = (path: string, options?: { bigint?: boolean }) => {
    const ino = 2n ** 60n + (path.endsWith('a.csv') ? 1n : 2n)
    return Object.assign(fs.statSync(path, options)!, { ino: options?.bigint ? ino : Number(ino) })
  }
  return { ...fs, statSync }
})

test('files whose inodes differ only past 53 bits are told apart', () => {
  const { path } = workspace({ 'a.csv': '', 'b.csv': '' })
  inputFile(path('a.csv'))
  expect(outputFile(path('b.csv')).name).toBe('b.csv')
  expect(() => outputFile(path('a.csv'))).toThrow('would be overwritten')
})

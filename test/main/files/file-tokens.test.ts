import { renameSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { FileTokens, loadTokenKeys } from '@main/files/file-tokens'
import { workspace } from '../../support/cli'

function setUp() {
  const { path } = workspace({ 'abstracts.txt': 'text' })
  const launch = (keyFile = 'key') => new FileTokens(loadTokenKeys(path(keyFile)))
  return { path, launch, file: path('abstracts.txt') }
}

describe('a file token', () => {
  it('for reading outlives a restart, and one for writing does not', () => {
    const { launch, file } = setUp()
    const first = launch()
    const [read, write] = [first.grant(file, 'read'), first.grant(file, 'write')]
    expect(read).toMatchObject({ name: 'abstracts.txt', size: 4 })
    expect(first.pathOf(write, 'write')).toBe(file)
    expect(launch().pathOf(read, 'read')).toBe(file)
    expect(() => launch().pathOf(write, 'write')).toThrow('Choose where to save')
  })

  it('for reading allows no writing', () => {
    const { launch, file } = setUp()
    const tokens = launch()
    expect(() => tokens.pathOf(tokens.grant(file, 'read'), 'write')).toThrow('Choose where to save')
  })

  it('grants nothing on another machine, when altered, or when it is a path', () => {
    const { launch, file } = setUp()
    const granted = launch().grant(file, 'read')
    expect(() => launch('other key').pathOf(granted, 'read')).toThrow('not chosen on this computer')
    for (const token of ['', file, granted.token.slice(4), `AAAA${granted.token.slice(4)}`]) {
      expect(() => launch().pathOf({ ...granted, token }, 'read')).toThrow('not chosen on this computer')
    }
  })

  it('says where a moved file used to be', () => {
    const { launch, file, path } = setUp()
    const granted = launch().grant(file, 'read')
    renameSync(file, path('moved.txt'))
    expect(() => launch().pathOf(granted, 'read')).toThrow(`abstracts.txt is no longer in ${path('')}.`)
  })
})

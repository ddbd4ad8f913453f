import { readdirSync, writeFileSync } from 'node:fs'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { Backups } from '@main/files/backups'
import { FileTokens, loadTokenKeys } from '@main/files/file-tokens'
import { workspace } from '../../support/cli'

function setUp() {
  const { path, write } = workspace()
  const tokens = new FileTokens(loadTokenKeys(path('key')))
  const backups = new Backups(path('Backups'), tokens)
  const backUp = async (time: string, projectId = 'blood') => {
    vi.setSystemTime(`${time}Z`)
    writeFileSync(tokens.pathOf(await backups.nextTarget(projectId), 'write'), time)
  }
  const times = async () =>
    (await backups.list()).map(({ savedAt }) => new Date(savedAt).toJSON().slice(0, 16))
  return { path, write, backups, backUp, times }
}

afterEach(() => void vi.useRealTimers())

describe('backups', () => {
  it('thin out with age, newest first', async () => {
    const { backUp, times } = setUp()
    const made = ['01T09:00', '01T17:00', '02T08:00', '02T09:00', '02T10:00', '02T11:10', '02T11:20']
    for (const time of [...made, '02T12:01', '02T12:02', '02T12:03', '02T12:04', '02T12:05']) {
      await backUp(`2030-01-${time}`)
    }
    const kept = [
      '02T12:05',
      '02T12:04',
      '02T12:03',
      '02T12:02',
      '02T11:20',
      '02T10:00',
      '02T09:00',
      '01T17:00',
    ]
    expect(await times()).toEqual(kept.map((time) => `2030-01-${time}`))
  })

  it('are not pushed out by writes that fail', async () => {
    const { backups, backUp, times } = setUp()
    await backUp('2030-01-01T09:00')
    for (let attempt = 0; attempt < 20; attempt++) await backups.nextTarget('blood')
    expect(await times()).toEqual(['2030-01-01T09:00'])
  })

  it('keep their order when the clock is set back', async () => {
    const { backups, backUp } = setUp()
    await backUp('2030-01-02T09:00')
    await backUp('2030-01-01T09:00:00')
    expect((await backups.list())[0].file.size).toBe('2030-01-01T09:00:00'.length)
  })

  it('clear half-written files, and leave those of the user alone', async () => {
    const { path, write, backUp } = setUp()
    const own = ['2029-01-01T09-00-00.000Z.espalier copy', 'mine.espalier']
    for (const name of [...own, '2029-01-01T09-00-00.000Z.espalier.12345']) write(`Backups/blood/${name}`, '')
    await backUp('2030-01-01T09:00')
    expect(readdirSync(path('Backups/blood'))).toEqual([own[0], '2030-01-01T09-00-00.000Z.espalier', own[1]])
  })

  it('are deleted a project at a time', async () => {
    const { backups, backUp } = setUp()
    await backUp('2030-01-01T09:00')
    await backUp('2030-01-01T10:00', 'heart')
    await backups.delete('blood')
    expect((await backups.list()).map(({ projectId }) => projectId)).toEqual(['heart'])
  })
})

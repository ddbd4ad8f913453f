import { readdirSync, readFileSync, truncateSync } from 'node:fs'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { backupParts, readBackup } from '@core/project/backup'
import { Backups } from '@main/files/backups'
import { FileTokens, loadTokenKeys } from '@main/files/file-tokens'
import { startLevelDbLog } from '@main/files/leveldb-log'
import { openFile } from '@main/host/files'
import { workspace } from '../../support/cli'
import { MemoryProject } from '../../support/memory-project'
import { fan, sketch } from '../../support/sketch'

function setUp(project = new MemoryProject(sketch(fan(3)))) {
  const { path, write } = workspace()
  const tokens = new FileTokens(loadTokenKeys(path('key')))
  const backups = new Backups(path('Backups'), tokens)
  /** Answers how many bytes it wrote. */
  const backUp = async (time: string, id = 'blood') => {
    vi.setSystemTime(`${time}Z`)
    const archive = project.store.archive()
    const parts = backupParts({
      ...archive,
      entryIds: archive.log.map(({ id }) => id),
      attachmentIds: Object.keys(archive.attachments),
      layer: async (id) => archive.layers.find((layer) => layer.id === id)!,
      attachment: async (id) => archive.attachments[id],
      entries: async (from, to) => archive.log.slice(from, to),
    })
    const names = parts.map(({ name }) => name)
    const missing = await backups.missingParts(id, names)
    let written = 0
    for (const { name, pack } of parts.filter(({ name }) => missing.includes(name))) {
      const bytes = await pack()
      written += bytes.length
      await backups.writePart(id, name, bytes)
    }
    await backups.finish(id, { title: time, updatedAt: archive.project.updatedAt, parts: names })
    return written
  }
  const read = async (at: number) => {
    const files = await backups.files('blood', (await backups.list())[at].savedAt)
    return readBackup(files.map((file) => openFile(tokens.pathOf(file, 'read'), file.name)))
  }
  const titles = async () => (await backups.list()).map(({ title }) => title)
  return { path, write, project, backups, backUp, read, titles }
}

afterEach(() => void vi.useRealTimers())

describe('backups', () => {
  it('cost what changed, and each reads back whole', async () => {
    const { project, backUp, read } = setUp(new MemoryProject(sketch(fan(5000))))
    const source = { attachment: 'file', name: 'a.gz', digests: [] }
    project.commit({ project: { source }, attachments: { file: Uint8Array.of(0x1f, 0x8b, 0) } })
    for (let n = 1; n < 70; n++) project.edit({ type: 'makeTop', concept: `n${n}` })
    project.saveVersion()
    const [first, firstSize] = [project.store.archive(), await backUp('2030-01-01T09:00')]
    project.edit({ type: 'delete', concept: 'n100' })
    project.saveVersion()
    expect(await backUp('2030-01-01T09:01')).toBeLessThan(firstSize / 10)
    expect([await read(0), await read(1)]).toEqual([project.store.archive(), first])
  })

  it('thin out with age, newest first, but for one that is kept, and drop the parts of the others', async () => {
    const { path, backups, backUp, titles } = setUp()
    await backUp('2030-01-01T08:00')
    await backups.keep('blood', (await backups.list())[0].savedAt)
    const made = ['01T09:00', '01T17:00', '02T08:00', '02T09:00', '02T10:00', '02T11:10', '02T11:20']
    for (const time of [...made, '02T12:01', '02T12:02', '02T12:03', '02T12:04'])
      await backUp(`2030-01-${time}`)
    const kept = [
      '02T12:04',
      '02T12:03',
      '02T12:02',
      '02T11:20',
      '02T11:10',
      '02T10:00',
      '02T09:00',
      '01T17:00',
      '01T08:00',
    ]
    expect(await titles()).toEqual(kept.map((time) => `2030-01-${time}`))
    expect(readdirSync(path('Backups/blood/parts')).filter((name) => name.startsWith('state'))).toHaveLength(
      9,
    )
  })

  it('are not pushed out by one that lacks a part', async () => {
    const { backups, backUp, titles } = setUp()
    await backUp('2030-01-01T09:00')
    await expect(backups.finish('blood', { title: '', updatedAt: 0, parts: ['absent'] })).rejects.toThrow(
      'has gone',
    )
    expect(await titles()).toEqual(['2030-01-01T09:00'])
  })

  it.each([0, 30])(
    'with a shared part cut to %i bytes are refused, until the next one mends it',
    async (size) => {
      const { path, project, backUp, read } = setUp()
      await backUp('2030-01-01T09:00')
      const layer = readdirSync(path('Backups/blood/parts')).find((name) => name.startsWith('layer'))!
      truncateSync(path(`Backups/blood/parts/${layer}`), size)
      await expect(read(0)).rejects.toThrow('damaged or incomplete')
      await backUp('2030-01-01T09:01')
      expect(await read(1)).toEqual(project.store.archive())
    },
  )

  it('keep their order when the clock is set back', async () => {
    const { backUp, titles } = setUp()
    await backUp('2030-01-02T09:00')
    await backUp('2030-01-01T09:00')
    expect(await titles()).toEqual(['2030-01-01T09:00', '2030-01-02T09:00'])
  })

  it('clear half-written files, list those of format 1, and leave the user’s alone', async () => {
    const { path, write, backups, backUp } = setUp()
    const old = '2029-01-01T09-00-00.000Z.espalier'
    for (const name of [old, `${old} copy`, 'mine.espalier', `${old}.12345`])
      write(`Backups/blood/${name}`, '')
    await backUp('2030-01-01T09:00')
    const left = [old, `${old} copy`, '2030-01-01T09-00-00.000Z.json', 'mine.espalier', 'parts']
    expect(readdirSync(path('Backups/blood'))).toEqual(left)
    expect(await backups.files('blood', (await backups.list())[1].savedAt)).toMatchObject([{ name: old }])
  })

  it('are deleted a project at a time', async () => {
    const { backups, backUp } = setUp()
    await backUp('2030-01-01T09:00')
    await backUp('2030-01-01T10:00', 'heart')
    await backups.delete('blood')
    expect((await backups.list()).map(({ projectId }) => projectId)).toEqual(['heart'])
  })
})

describe('a new log of the database', () => {
  const levelDb = {
    CURRENT: 'MANIFEST-000001\n',
    'MANIFEST-000001': 'm',
    '000003.log': 'half',
    '000005.ldb': 't',
  }
  async function added(files: Record<string, string>) {
    const { path, write } = workspace()
    for (const [name, content] of Object.entries(files)) write(`db/${name}`, content)
    for (let twice = 0; twice < 2; twice++) await startLevelDbLog(path('db'))
    for (const [name, content] of Object.entries(files))
      expect(readFileSync(path(`db/${name}`), 'utf8')).toBe(content)
    return readdirSync(path('db')).filter((name) => !(name in files))
  }

  it('is started once, after all other files', async () => {
    expect(await added(levelDb)).toEqual(['000006.log'])
  })

  it.each([
    { 'db.sqlite': 's', 'db.sqlite-wal': 'w' },
    { ...levelDb, 'OPTIONS-000007': 'o' },
    { ...levelDb, CURRENT: 'MANIFEST-000009\n' },
    { '000003.log': 'half' },
  ])('is not started in another layout: %j', async (files) => {
    expect(await added(files)).toEqual([])
  })
})

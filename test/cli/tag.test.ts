import { chmodSync } from 'node:fs'
import { expect, test } from 'vitest'
import { workspace } from '../support/cli'

const links = 'child,parent\notter,mammal\nmammal,animal\nowl,animal\n'

test('tag prints a row a document, in the encoding that is named', async () => {
  const { espalier } = workspace({
    'links.csv': links,
    'excel.csv': Buffer.from('id,title,text\n1,Otters,An owl\x92s call.\n2,Stones,They lie.\n', 'latin1'),
  })
  const line = ['tag', 'links.csv', '--corpus', 'excel.csv']
  expect((await espalier(...line)).stderr).toContain('--encoding')
  const { stdout, stderr } = await espalier(...line, '--encoding', 'windows-1252')
  expect(stdout).toBe('id,title,concepts,broader\n1,Otters,otter|owl,mammal|animal\n2,Stones,,\n')
  expect(stderr).toContain('Tagged 2 documents: 1 with no concept.')
})

test('tag gives the same table on any number of threads, and merges duplicates across chunks', async () => {
  const record = (at: number) =>
    `${JSON.stringify({ id: at, doi: `10.1000/${at % 5000}`, text: `${at % 2 ? 'otter' : 'owl'} ${'and so on '.repeat(80)}` })}\n`
  const { espalier } = workspace({
    'links.csv': links,
    'a.jsonl': Array.from({ length: 6000 }, (_, at) => record(at)).join(''),
  })
  const [one, three] = await Promise.all(
    ['1', '3'].map((threads) => espalier('tag', 'links.csv', '--corpus', 'a.jsonl', '--threads', threads)),
  )
  expect(three).toEqual(one)
  expect(one.stdout.match(/,otter,/g)).toHaveLength(2500)
})

test.skipIf(process.platform !== 'linux')(
  'a subfolder that cannot be opened is named, and the rest is read',
  async () => {
    const { path, shell } = workspace({ 'papers/a.txt': 'Otters swim.', 'papers/locked/b.txt': 'Secret.' })
    chmodSync(path('papers/locked'), 0)
    // Root opens any folder, unless it gives up that right.
    const asUser = process.getuid!() === 0 ? 'setpriv --bounding-set -dac_override,-dac_read_search' : ''
    const { stdout, stderr } = await shell(`${asUser} "$0" "$ESPALIER" corpus papers`)
    chmodSync(path('papers/locked'), 0o700)
    expect(stdout).toContain('Otters swim.')
    expect(stderr).toContain('no permission to read papers/locked')
  },
)

import { expect, test } from 'vitest'
import { workspace } from '../support/cli'

const western = (text: string) => Buffer.from(text, 'latin1')

const mixed = {
  'old/a.csv': western('child,parent\nSj\xf6gren,Disease\n'),
  'b.csv': 'child,parent\nSjögren,Disease\n',
}

test.each([['old/a.csv=windows-1252'], ['old=windows-1252'], ['windows-1252', 'b.csv=utf-8']])(
  '--encoding %s leaves the UTF-8 file beside it alone',
  async (...values) => {
    const options = values.flatMap((value) => ['--encoding', value])
    const run = await workspace(mixed).espalier('diff', 'old/a.csv', 'b.csv', '--exit-code', ...options)
    expect(run).toMatchObject({ status: 0, stderr: 'No changes.\n' })
  },
)

test('--encoding says when it serves several files, and refuses a file that is not there', async () => {
  const diff = (value: string) => workspace(mixed).espalier('diff', 'old/a.csv', 'b.csv', '--encoding', value)
  expect((await diff('windows-1252')).stderr).toContain('applied to a.csv; b.csv')
  expect(await diff('c.csv=utf-8')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no file c.csv'),
  })
})

test.each([
  ['check a.csv', '3 concepts'],
  ['diff a.csv b.csv', 'Sjögren’s'],
  ['evaluate a.csv --gold b.csv --links', 'Sjögren’s'],
  ['apply a.csv moves.csv --to outline', '    - Sjögren’s'],
  ['profile a.csv', 'Sjögren’s'],
  ['review a.csv --below Disease -o sheet.xlsx', '2 questions'],
])('espalier %s takes --encoding', async (line, expected) => {
  const { espalier } = workspace({
    'a.csv': western('child,parent\nSj\xf6gren\x92s,Disease\nAutoimmune,Disease\n'),
    'b.csv': western('child,parent\nSj\xf6gren\x92s,Autoimmune\nAutoimmune,Disease\n'),
    'moves.csv': western('child,parent\nSj\xf6gren\x92s,Autoimmune\n'),
  })
  const { stdout, stderr, status } = await espalier(...line.split(' '), '--encoding', 'windows-1252')
  expect([status, stdout + stderr]).toEqual([0, expect.stringContaining(expected)])
})

import { expect, test } from 'vitest'
import { workspace } from '../support/cli'

const western = (text: string) => Buffer.from(text, 'latin1')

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

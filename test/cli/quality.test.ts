import { expect, test } from 'vitest'
import { workspace } from '../support/cli'

const table = (...rows: string[]) => ['child,parent', ...rows, ''].join('\n')

test('check reports the cycles of a file, and fails', async () => {
  const w = workspace({ 'loop.csv': table('Plasma,Blood', 'Serum,Plasma', 'Blood,Serum') })
  const { status, stdout } = await w.espalier('check', 'loop.csv', '--json')
  expect(status).toBe(1)
  expect(JSON.parse(stdout).findings).toMatchObject([
    {
      check: 'cycle',
      severity: 'error',
      concepts: [{ label: 'Blood' }, { label: 'Serum' }, { label: 'Plasma' }],
    },
  ])
})

test('a warning fails only a strict check', async () => {
  const w = workspace({ 'a.csv': table('Plasma,Blood', 'Serum,Plasma', 'Serum,Blood') })
  const [lenient, strict] = await Promise.all([
    w.espalier('check', 'a.csv'),
    w.espalier('check', 'a.csv', '--strict'),
  ])
  expect(lenient).toEqual({
    status: 0,
    stdout:
      'warning redundant-link: The link from “Serum” to “Blood” is redundant: “Plasma” already leads there.\n',
    stderr: '1 warning in 3 concepts.\n',
  })
  expect(strict.status).toBe(1)
})

test('diff compares across formats, in words', async () => {
  const w = workspace({
    'a.csv': table('Plasma,Blood', 'Serum,Blood'),
    'b.csv': table('Plasma,Blood', 'Serum,Plasma'),
  })
  await w.espalier('convert', 'a.csv', '-o', 'a.owl')
  const [same, moved] = await Promise.all([
    w.espalier('diff', 'a.csv', 'a.owl', '--exit-code'),
    w.espalier('diff', 'a.owl', 'b.csv', '--exit-code'),
  ])
  expect(same).toEqual({ status: 0, stdout: '', stderr: 'No changes.\n' })
  expect(moved).toEqual({
    status: 1,
    stdout: 'moved Serum from Blood to Plasma\n',
    stderr: '1 change: 1 moved.\n',
  })
})

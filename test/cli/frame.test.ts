import { expect, test } from 'vitest'
import { workspace } from '../support/cli'

test('a mistyped command fails with one message', async () => {
  const run = await workspace().espalier('drafts')
  expect(run.status).toBe(1)
  expect(run.stdout).toBe('')
  expect(run.stderr).toMatch(/^error: /)
})

test('prints its version', async () => {
  expect((await workspace().shell('espalier --version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/)
})

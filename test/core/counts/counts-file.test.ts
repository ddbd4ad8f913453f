import { gunzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Counter } from '@core/counts/counter'
import { readCounts, writeCounts } from '@core/counts/counts-file'
import { InputError } from '@core/input-error'

const sourceOf = (bytes) => ({
  name: 'a.counts',
  async *chunks() {
    yield bytes
  },
})

async function example() {
  const terms = ['cat', 'dog'].map((label) => ({ label, synonyms: [] }))
  const settings = { terms, match: 'text', language: 'en', tally: 'examples' } as const
  const counter = await Counter.create(settings)
  counter.add({ id: '1', title: '', text: 'Cats and dogs.', tags: [] }, 'a')
  return { settings, counts: counter.finish(), shards: { numbers: [2], of: 3 } }
}

test('counts come back as they were written', async () => {
  const saved = await example()
  expect(await readCounts(sourceOf(gunzipSync(writeCounts(saved))))).toEqual(saved)
})

test('damage that the checksum lets through is refused or harmless', async () => {
  const bytes = gunzipSync(writeCounts(await example()))
  await fc.assert(
    fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), async (at, byte) => {
      const outcome = await readCounts(sourceOf(bytes.with(at, byte))).catch((error) => error)
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InputError)
      else expect(outcome.counts.pairs.starts).toHaveLength(outcome.settings.terms.length + 1)
    }),
    { seed: 1, numRuns: 500 },
  )
})

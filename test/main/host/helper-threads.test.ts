import { expect, test } from 'vitest'
import { InputError } from '@core/input-error'
import { withThreads } from '@core/runtime/threads'
import { workspace } from '../../support/cli'
import { fileAt, hostContext } from '../../support/host'
import { countTask } from '@core/counts/count-task'

test("a helper reads the files it is given, and its errors stay the user's", async () => {
  const w = workspace({ 'good.jsonl': '{"text":"cats"}\n', 'bad.gz': Uint8Array.of(0x1f, 0x8b) })
  const files = [fileAt(w.path('good.jsonl')), fileAt(w.path('bad.gz'))]
  const setup = {
    settings: { terms: [{ label: 'cat', synonyms: [] }], match: 'text' as const, language: 'en' },
    findsDuplicates: false,
    bytesRead: new BigInt64Array(new SharedArrayBuffer(8)),
  }
  await withThreads(
    hostContext({ threads: 2 }),
    countTask,
    setup,
    { size: 2, files },
    async (_, [helper]) => {
      const { counts } = await helper.call('countFileSet', { files: [{ file: files[0] }] })
      expect([[...counts.documentCounts], setup.bytesRead[0]]).toEqual([[1], 16n])
      await expect(helper.call('countFileSet', { files: [{ file: files[1] }] })).rejects.toBeInstanceOf(
        InputError,
      )
    },
  )
})

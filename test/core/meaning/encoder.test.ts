import { once } from 'node:events'
import { cpSync, readdirSync, readFileSync, truncateSync } from 'node:fs'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { basename, join } from 'node:path'
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { rowsOf } from '@core/drafting/groups/vector-sums'
import { encoderNames } from '@core/meaning/catalogue'
import { chooseEncoder, openEncoder } from '@core/meaning/encoder'
import { dot } from '@core/meaning/vectors'
import type { Progress } from '@core/runtime/context'
import { hubFolder } from '@main/host/encoder-download'
import { workspace } from '../../support/cli'
import { fileAt, hostContext } from '../../support/host'

const texts = [
  'dog',
  'Électricité solaire photovoltaïque',
  'The quick brown fox jumps over the lazy dog, again and again, while seventeen geese watch from the far bank of a very cold river in the north',
  '東京 µ-opioid receptor',
]
// The first two numbers of each text's vector, from the transformers library on PyTorch.
const reference = {
  default: [-0.05315, 0.01419, -0.06629, 0.04917, 0.0684, 0.00482, 0.05783, -0.00064],
  multilingual: [0.05001, -0.04346, 0.00647, 0.14344, 0.02955, 0.00413, -0.01491, 0.0125],
  larger: [0.02157, 0.0432, 0.0138, -0.05153, -0.03824, -0.01013, 0.00961, -0.0668],
}
const installed = hubFolder('default')
const context = hostContext({ threads: 1 })

afterEach(() => vi.unstubAllEnvs())

describe('a sentence encoder', () => {
  // The two large ones are checked where they have been downloaded.
  it.each(encoderNames.filter((name) => name === 'default' || context.encoders!.has(name)))(
    '%s gives the vectors of PyTorch, and nearly the same when quantised',
    async (name) => {
      const { encode, dimensions } = await openEncoder(context, name, 'full')
      const values = await encode(texts)
      const firstTwo = texts.flatMap((_, row) => [values[row * dimensions], values[row * dimensions + 1]])
      expect(firstTwo).toEqual(reference[name].map((value) => expect.closeTo(value, 4)))
      const quantised = rowsOf(await (await openEncoder(context, name)).encode(texts), dimensions)
      rowsOf(values, dimensions).forEach((row, at) => expect(dot(row, quantised[at])).toBeGreaterThan(0.98))
    },
  )

  it('gives a text the same bits in any company, and cuts a long one', async () => {
    const alone = await (await openEncoder(context, 'default')).encode(['cat'])
    const among = await (
      await openEncoder(context, 'default')
    ).encode(['dog', 'word '.repeat(9000), '', 'cat'])
    expect(among.subarray(-384)).toEqual(alone)
    expect(among.every(Number.isFinite)).toBe(true)
  })

  it('encodes only what no earlier run has', async () => {
    const { folder: cacheFolder } = workspace()
    const run = async (labels: string[]) => {
      const reports: Progress[] = []
      const own = hostContext({ cacheFolder, threads: 1, onProgress: (each) => reports.push(each) })
      const values = await (await openEncoder(own, 'default')).encode(labels, 'Encoding')
      return {
        values,
        shares: reports.filter(({ stage }) => stage === 'Encoding').flatMap(({ share }) => share ?? []),
      }
    }
    const first = await run(['oak', 'silver birch'])
    expect(first.shares).toEqual([0.5, 1])
    expect((await run(['silver birch', 'a tall elm', 'oak'])).shares).toEqual([1])
    expect(await run(['oak', 'silver birch'])).toEqual({ values: first.values, shares: [] })
  })

  it('opens from a folder, and says what is wrong with one', async () => {
    const { path, write } = workspace()
    cpSync(installed, path('own'), { recursive: true, dereference: true })
    const choose = () => chooseEncoder(context, 'en', fileAt(path('own')))
    expect((await choose()).encoder?.dimensions).toBe(384)
    truncateSync(path('own/model.safetensors'), 1_000_000)
    expect((await choose()).notes[0]).toMatch(/model.safetensors is cut short.*L6-v2 was used instead/)
    write('own/config.json', '{"model_type":"gpt2"}')
    expect((await choose()).notes[0]).toContain('neither a BERT nor an MPNet')
  })
})

describe('downloading', () => {
  /** An empty home, and a hub of the test's own that answers with the installed files. */
  async function withHub(answer: (file: string, bytes: Buffer, response: ServerResponse) => void) {
    const asked: string[] = []
    const server = createServer(({ url }, response) => {
      asked.push(basename(url!))
      answer(basename(url!), readFileSync(join(installed, basename(url!))), response)
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void server.close())
    const { folder } = workspace()
    vi.stubEnv('HF_HUB_CACHE', folder)
    vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${(server.address() as AddressInfo).port}/`)
    const own = hostContext({ appRoot: folder, threads: 1 })
    return { asked, own, download: () => own.encoders!.download('default', () => {}) }
  }

  it('happens only on request, and mends a damaged file', async () => {
    const { asked, own, download } = await withHub((_, bytes, response) => response.end(bytes))
    expect((await chooseEncoder(own, 'en')).notes[0]).toContain('has not been downloaded')
    expect(asked).toEqual([])
    await download()
    expect((await chooseEncoder(own, 'en')).notes).toEqual([])
    expect((await chooseEncoder(own, 'fr')).notes[0]).toMatch(/knows only English.*480 MB/)

    truncateSync(join(hubFolder('default'), 'tokenizer.json'), 100)
    expect(await chooseEncoder(own, 'en')).toEqual({ notes: [expect.stringContaining('is damaged')] })
    await download()
    expect(asked.slice(4)).toEqual(['tokenizer.json'])
  })

  it.each<[string, Parameters<typeof withHub>[0]]>([
    ['the server answered 503', (_, __, response) => response.writeHead(503).end()],
    ['not the expected file', (_, bytes, response) => response.end(bytes.reverse())],
    ['not the expected file', (_, bytes, response) => response.end(Buffer.concat([bytes, bytes]))],
    ['closed', (_, bytes, response) => response.write(bytes.subarray(0, 9), () => response.destroy())],
  ])('keeps nothing of a failure: %s', async (cause, answer) => {
    const { download } = await withHub(answer)
    await expect(download()).rejects.toThrow(new RegExp(`could not be downloaded from .*${cause}`))
    expect(readdirSync(hubFolder('default'))).toEqual([])
  })
})

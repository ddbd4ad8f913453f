import { readFileSync } from 'node:fs'
import { gunzipSync, gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { InputError } from '@core/input-error'
import { readProjectFile, writeProjectFile } from '@core/project/project-file'
import { exampleProject } from '../../support/example-project'
import { unpacked } from '../../support/memory-project'

const stored = readFileSync('test/core/project/fixtures/format-2.espalier')
const content = gunzipSync(stored.subarray(stored.indexOf(10) + 1))

function read(bytes: Uint8Array, chunkSize = 1 << 20) {
  return readProjectFile({
    name: 'blood.espalier',
    async *chunks() {
      for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize)
    },
  })
}

function fileOf(body: Uint8Array, header = {}) {
  const line = JSON.stringify({ format: 'espalier-project', formatVersion: 2, size: body.length, ...header })
  return Buffer.concat([Buffer.from(`${line}\n`), gzipSync(body)])
}

const example = await read(stored)

describe('a project file', () => {
  it.each([1, 2])('of the stored format %i opens, in chunks of any size', async (format) => {
    const bytes = readFileSync(`test/core/project/fixtures/format-${format}.espalier`)
    for (const size of [1, 64, 1 << 20])
      expect(unpacked(await read(bytes, size))).toMatchObject(exampleProject)
  })

  it('keeps any text and any attachment', async () => {
    const evidence = fc.dictionary(fc.uuid(), fc.uint8Array(), { maxKeys: 3 })
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: 'binary' }), evidence, async (summary, attachments) => {
        const archive = { ...example, attachments, log: [{ ...example.log[0], summary }] }
        expect(await read(await writeProjectFile(archive))).toEqual(archive)
      }),
      { seed: 1, numRuns: 40 },
    )
  })

  it('of a newer format is refused, whatever follows its first line', async () => {
    const newer = Buffer.from('{"format":"espalier-project","formatVersion":3}\nanything')
    await expect(read(newer)).rejects.toThrow('blood.espalier was saved by a newer version of Espalier')
  })

  it.each(['', 'child,parent\n', '{"format":"espalier"}\n', 'x'.repeat(1000)])('is not %j', async (text) => {
    await expect(read(Buffer.from(text))).rejects.toThrow('is not an Espalier project file')
  })

  it('may not expand past the limit, or past what it declares', async () => {
    await expect(read(fileOf(content, { size: 3e9 }))).rejects.toThrow('more than the 2 GB')
    await expect(read(fileOf(new Uint8Array(1e7), { size: 100 }))).rejects.toThrow('damaged')
  })

  it('that is cut short is refused', async () => {
    for (let length = 0; length < stored.length; length += 7) {
      await expect(read(stored.subarray(0, length))).rejects.toThrow(InputError)
    }
    await expect(read(stored.subarray(0, -1))).rejects.toThrow('damaged or incomplete')
  })

  it('with a changed byte is refused or unharmed', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(stored.length - 1), fc.nat(255), async (at, byte) => {
        const result = await read(Uint8Array.from(stored).fill(byte, at, at + 1)).catch((error) => error)
        if (!(result instanceof InputError)) expect(result).toEqual(example)
      }),
      { seed: 2, numRuns: 300 },
    )
  })

  it('with damage under a good checksum never crashes the reader', async () => {
    const patch = fc.constantFrom('', '\n', '{', '"', '9999999999', '-1', 'null')
    await fc.assert(
      fc.asyncProperty(fc.nat(content.length), fc.nat(12), patch, async (at, cut, text) => {
        const body = Buffer.concat([content.subarray(0, at), Buffer.from(text), content.subarray(at + cut)])
        const result = await read(fileOf(body)).catch((error) => error)
        if (!(result instanceof InputError)) expect(unpacked(result).taxonomy.concepts).toBeInstanceOf(Array)
      }),
      { seed: 3, numRuns: 200 },
    )
  })
})

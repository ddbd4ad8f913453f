// Compiles the tokeniser's kernel. The result is committed, so that tests and scripts run straight from the sources.
import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { compileString } from 'assemblyscript/asc'

const path = 'src-core/matching/kernel/word-table'
const source = readFileSync(`${path}.as`, 'utf8').replaceAll('\r\n', '\n')
const { binary, error, stderr } = await compileString(source, {
  optimizeLevel: 3,
  runtime: 'stub',
  noAssert: true,
  enable: ['simd'],
  initialMemory: 1,
})
if (error) throw new Error(stderr.toString())
const compiled = {
  source: createHash('sha256').update(source).digest('hex'),
  wasm: Buffer.from(binary).toString('base64'),
}
writeFileSync(`${path}.json`, `${JSON.stringify(compiled, null, 2)}\n`)

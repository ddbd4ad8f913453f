// Compiles the SIMD kernels, unless that is done. It writes a module beside each source, and is no Vite plugin,
// because scripts that run under tsx need the kernels too.
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

const kernels = ['src-core/matching/kernel/word-table.as', 'src-core/drafting/evidence/network/block.as']
const options = { optimizeLevel: 3, runtime: 'stub', noAssert: true, enable: ['simd'], initialMemory: 1 }

for (const path of kernels) {
  const source = readFileSync(path, 'utf8')
  const target = join(dirname(path), 'compiled.js')
  const header = `// Compiled from ${path}, ${createHash('sha256').update(source).digest('hex')}.\n`
  if (existsSync(target) && readFileSync(target, 'utf8').startsWith(header)) continue

  const { compileString } = await import('assemblyscript/asc')
  const { binary, error, stderr } = await compileString(source, options)
  if (error) throw new Error(stderr.toString())
  const partial = `${target}.${process.pid}`
  writeFileSync(partial, `${header}export const wasm = '${Buffer.from(binary).toString('base64')}'\n`)
  renameSync(partial, target)
}

// Compiles the tokeniser's kernel, unless that is done. It writes a module beside the source, and is no Vite plugin,
// because scripts that run under tsx need the kernel too.
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'

const source = readFileSync('src-core/matching/kernel/word-table.as', 'utf8')
const target = 'src-core/matching/kernel/compiled.js'
const header = `// Compiled from word-table.as, ${createHash('sha256').update(source).digest('hex')}.\n`

if (!existsSync(target) || !readFileSync(target, 'utf8').startsWith(header)) {
  const { compileString } = await import('assemblyscript/asc')
  const options = { optimizeLevel: 3, runtime: 'stub', noAssert: true, enable: ['simd'], initialMemory: 1 }
  const { binary, error, stderr } = await compileString(source, options)
  if (error) throw new Error(stderr.toString())
  writeFileSync(
    `${target}.${process.pid}`,
    `${header}export const wasm = '${Buffer.from(binary).toString('base64')}'\n`,
  )
  renameSync(`${target}.${process.pid}`, target)
}

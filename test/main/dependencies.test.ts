import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const manifest = JSON.parse(readFileSync('package.json', 'utf8'))

test('the libraries that the product imports are dependencies, where npm audit looks', () => {
  const sources = ['src-core', 'src-main', 'src-renderer']
    .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => `${root}/${name}`))
    .filter((path) => /\.(ts|svelte)$/.test(path) && !/^src-main.(training|launch.carry-runtime)/.test(path))
  const imported = sources.flatMap((path) =>
    Array.from(
      readFileSync(path, 'utf8').matchAll(/(?:from |import |import\()'((?:@[\w-]+\/)?[\w.-]+)[/']/g),
      ([, name]) => name,
    ),
  )
  const shipped = { ...manifest.dependencies, ...manifest.optionalDependencies }
  const hidden = new Set(imported.filter((name) => name in manifest.devDependencies && !(name in shipped)))
  expect(imported).toContain('zod')
  // tsx is loaded only when the code runs from source.
  expect([...hidden].sort()).toEqual(['onnxruntime-node', 'tsx'])
  expect(shipped['onnxruntime-common']).toBe(manifest.devDependencies['onnxruntime-node'])
})

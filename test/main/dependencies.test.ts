import { readFileSync } from 'node:fs'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { auditedOnly } from '@main/launch/audited-only'

const read = (path: string) => JSON.parse(readFileSync(path, 'utf8'))

test('npm audit --omit=dev sees the runtimes, and an installed copy does not install ONNX Runtime', () => {
  const { packages } = read('package-lock.json')
  for (const name of ['electron', 'onnxruntime-node']) {
    expect(packages[`node_modules/${name}`]).toHaveProperty('version')
    expect(packages[`node_modules/${name}`]).not.toHaveProperty('dev')
  }
  const { dependencies, optionalDependencies, workspaces } = read('package.json')
  expect({ ...dependencies, ...optionalDependencies }).not.toHaveProperty('onnxruntime-node')
  expect(optionalDependencies.electron).toBe(read(`${workspaces[0]}/package.json`).dependencies.electron)
})

test('a build fails if its bundle holds a development dependency', async () => {
  const bundle = (input: string) =>
    build({
      configFile: false,
      logLevel: 'silent',
      plugins: [auditedOnly()],
      build: { write: false, rollupOptions: { input } },
    })
  await bundle('node_modules/saxes/saxes.js')
  await expect(bundle('node_modules/globals/index.js')).rejects.toThrow('node_modules/globals')
})

import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { exampleProjectFile } from '../support/stored-work'
import { draftList, draftSample, run, shoppingList, test, withWindow } from './checkout'

/** Names this checkout's Electron, with a port for the test to drive it through. */
function debuggedElectron(folder: string) {
  const path = join(folder, 'debugged-electron')
  writeFileSync(
    path,
    `#!/bin/sh\nexec "${createRequire(__filename)('electron')}" --remote-debugging-port=0 "$@"`,
    { mode: 0o755 },
  )
  return { ELECTRON_EXEC_PATH: path }
}

async function expectWorking(folder: string, espalier: string) {
  rmSync(join(folder, 'checkout'), { recursive: true })
  expect(JSON.parse(run(folder, espalier, 'draft', '--sample')).links.length).toBeGreaterThan(100)
  writeFileSync(join(folder, 'list.txt'), shoppingList.join('\n'))
  // With an empty cache of downloads, the encoder can only be the package's own.
  const env = { ...debuggedElectron(folder), HF_HUB_CACHE: join(folder, 'no-downloads') }
  const sorted = run(
    folder,
    'env',
    `HF_HUB_CACHE=${env.HF_HUB_CACHE}`,
    espalier,
    'draft',
    '--terms',
    'list.txt',
    '--no-cache',
  )
  expect(JSON.parse(sorted).concepts).toContainEqual(expect.objectContaining({ status: 'proposed' }))
  const command = [espalier, 'open', exampleProjectFile]
  await withWindow({ folder, command, env }, async (page) => {
    await expect(page).toHaveTitle('Blood – Espalier')
    await page.getByRole('button', { name: 'Projects' }).click()
    await draftList(page)
  })
}

test('npm start in a fresh clone', async ({ folder, checkout }) => {
  await withWindow(
    { folder, command: ['npm', 'start', '--prefix', checkout], env: debuggedElectron(folder) },
    draftSample,
  )
  expect(run(checkout, 'git', 'status', '--short')).toBe('')
})

test('npm run demo in a fresh clone', ({ checkout }) => {
  expect(run(checkout, 'npm', 'run', 'demo')).toContain('musical instrument')
})

test('installed from npm pack', async ({ folder, checkout }) => {
  run(checkout, 'npm', 'pack', '--pack-destination', folder)
  const tarball = readdirSync(folder).find((name) => name.endsWith('.tgz'))!
  run(folder, 'npm', 'install', '--global', '--prefix', 'global', `./${tarball}`)
  await expectWorking(folder, join(folder, 'global/bin/espalier'))
})

test('installed from a git URL into a project', async ({ folder, checkout }) => {
  const project = join(folder, 'project')
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{}')
  run(project, 'npm', 'install', `git+file://${checkout}`)
  await expectWorking(folder, join(project, 'node_modules/.bin/espalier'))
})

test('installed globally from a git URL', async ({ folder, checkout }) => {
  run(
    folder,
    'npm',
    'install',
    '--global',
    '--install-links',
    '--prefix',
    join(folder, 'global'),
    `git+file://${checkout}`,
  )
  await expectWorking(folder, join(folder, 'global/bin/espalier'))
})

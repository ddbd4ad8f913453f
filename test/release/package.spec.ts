import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import type { Bridge } from '@core/bridge/bridge'
import { defaultDraftSettings } from '@core/drafting/defaults'
import { exampleProjectFile } from '../support/stored-work'
import { draftList, draftSample, run, test, withWindow } from './checkout'

declare const espalier: Bridge

/** Makes electron-builder package the stand-in Electron, if the tests run on one. */
function useStandIn(folder: string, checkout: string) {
  const standIn = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (!standIn) return
  const dist = join(folder, 'electron')
  cpSync(standIn, dist, { recursive: true })
  rmSync(join(dist, 'resources/app'), { recursive: true })
  const path = join(checkout, 'electron-builder.yml')
  // Electron 25 does not have this fuse yet.
  const settings = readFileSync(path, 'utf8').replace(/.*grantFileProtocolExtraPrivileges.*\n/, '')
  const version = readFileSync(join(dist, 'version'), 'utf8')
  writeFileSync(path, `${settings}electronDist: ${dist}\nelectronVersion: ${version}\n`)
}

/** The fuses leave no way to stub a dialog, so the real one is typed into. */
function answerDialog(folder: string, title: string, path: string) {
  const dialog = run(folder, 'xdotool', 'search', '--sync', '--onlyvisible', '--name', title).trim()
  run(folder, 'xdotool', 'windowfocus', '--sync', dialog, 'sleep', '1', 'key', 'ctrl+a', 'type', path)
  run(folder, 'xdotool', 'sleep', '1', 'key', 'Return')
}

test.skip(process.platform !== 'linux', 'It drives the dialogs of Linux.')

test('the packaged app opens a project file, drafts and exports', async ({ folder, checkout }) => {
  useStandIn(folder, checkout)
  run(checkout, 'npm', 'run', 'package', '--', '--linux', 'dir')
  const executable = join(checkout, 'release/linux-unpacked/espalier-desktop')
  const fuses = run(checkout, 'npx', '--no', 'electron-fuses', 'read', '--app', executable)
  expect(fuses).toMatch(/RunAsNode.* is .*Disabled/)
  expect(fuses).toMatch(/OnlyLoadAppFromAsar.* is .*Enabled/)
  for (const name of ['out', 'node_modules', 'resources']) rmSync(join(checkout, name), { recursive: true })

  const command = [executable, '--remote-debugging-port=0', exampleProjectFile]
  await withWindow({ folder, command, env: { HF_HUB_CACHE: join(folder, 'no-downloads') } }, async (page) => {
    await expect(page).toHaveTitle('Blood – Espalier')
    await page.getByRole('button', { name: 'Projects' }).click()
    await draftList(page)
    await page.getByRole('button', { name: 'Projects' }).click()
    await draftSample(page)

    const exported = join(folder, 'instruments.owl')
    await page.getByRole('button', { name: 'Export' }).click()
    await page.getByRole('radio', { name: /^All links/ }).check()
    await page.getByRole('dialog').getByRole('button', { name: 'Export…' }).click()
    answerDialog(folder, '^Save', exported)
    await expect.poll(() => existsSync(exported)).toBe(true)
    expect(readFileSync(exported, 'utf8').match(/<rdfs:subClassOf/g)!.length).toBeGreaterThan(100)

    // A corpus this large is shared among threads, which must load their code from the archive too.
    const corpus = join(folder, 'corpus.jsonl')
    writeFileSync(
      corpus,
      '{"text":"A dog is an animal, and so is a cat."}\n{"text":"Any animal."}\n'.repeat(500_000),
    )
    const terms = ['animal', 'cat', 'dog'].map((label) => ({ label, synonyms: [] }))
    const outcome = page.evaluate(
      async (input) => {
        const [file] = await espalier.chooseFiles('documents')
        return espalier.runJob('large', 'draft', { ...input, corpus: { files: [{ file }] } })
      },
      { terms, settings: defaultDraftSettings },
    )
    await page.title()
    answerDialog(folder, '^Add documents', corpus)
    expect(await outcome).toMatchObject({ status: 'done' })
  })
})

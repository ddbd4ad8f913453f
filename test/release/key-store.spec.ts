import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, type Page } from '@playwright/test'
import { projectRoot } from '../support/app'
import { chatServer } from '../support/chat-server'
import { draftList, run, test, withWindow } from './checkout'

const electron = join(projectRoot, 'node_modules/.bin/electron')
const key = 'secret-key-of-this-test'

/** It runs until its input is closed. */
async function startKeyStore(folder: string) {
  const command = [folder, 'bash', '-c', 'echo "$DBUS_SESSION_BUS_ADDRESS"; cat']
  const child = spawn(join(projectRoot, 'test/support/key-store'), command, { stdio: 'pipe' })
  const closed = once(child, 'exit')
  const [bus] = await Promise.race([once(createInterface(child.stdout), 'line'), closed])
  expect(bus, 'test/support/key-store failed').toMatch(/^unix:/)
  return { bus, stop: () => (child.stdin.end(), closed) }
}

test('a real key store keeps the key for a later start, and the settings are of no use without it', async ({
  folder,
}) => {
  if (!existsSync(join(projectRoot, 'out/main'))) run(projectRoot, 'npm', 'run', 'build')
  const server = await chatServer(() => '')
  const [own, foreign] = [
    await startKeyStore(join(folder, 'own')),
    await startKeyStore(join(folder, 'foreign')),
  ]
  const settingsFiles = () =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).flatMap((path) =>
      path.endsWith('adviser.json') ? join(folder, path) : [],
    )
  let starts = 0

  // Playwright's own way to launch Electron turns the key store off.
  function withServerForm({ bus }: typeof own, use: (page: Page) => Promise<void>) {
    const home = join(folder, `start-${++starts}`)
    mkdirSync(home)
    const command = [electron, '--remote-debugging-port=0', projectRoot]
    const env = { XDG_CURRENT_DESKTOP: 'GNOME', DBUS_SESSION_BUS_ADDRESS: bus }
    return withWindow({ folder: home, command, env }, async (page) => {
      const [profile] = readdirSync(home)
      const [saved] = settingsFiles()
      if (saved) cpSync(saved, join(home, profile, 'adviser.json'))
      await draftList(page)
      await page.getByRole('button', { name: 'Ask a chat model…' }).click()
      await page.getByRole('button', { name: 'Chat server' }).click()
      await use(page)
    })
  }
  const keyField = (page: Page) => page.getByLabel('Key', { exact: true })
  const keySent = async (page: Page) => {
    await page.getByRole('button', { name: 'Connect' }).click()
    await page.getByText('Connected.').waitFor()
    return server.requests.at(-1)!.authorization
  }

  try {
    await withServerForm(own, async (page) => {
      await page.getByLabel('Address').fill(server.url)
      await keyField(page).fill(key)
      expect(await keySent(page)).toBe(`Bearer ${key}`)
    })
    const { encryptedKey, ...rest } = JSON.parse(readFileSync(settingsFiles()[0], 'utf8'))
    expect(JSON.stringify(rest) + atob(encryptedKey)).not.toContain(key)

    await withServerForm(own, async (page) => {
      await expect(keyField(page)).toHaveAttribute('placeholder', /^Kept by your system/)
      expect(await keySent(page)).toBe(`Bearer ${key}`)
    })
    await withServerForm(foreign, async (page) => {
      await expect(page.getByLabel('Address')).toHaveValue(server.url)
      expect(await keySent(page)).toBeUndefined()
    })
  } finally {
    await Promise.all([own.stop(), foreign.stop()])
  }
})

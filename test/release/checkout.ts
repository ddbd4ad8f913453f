import { execFileSync, spawn } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, expect, test as base, type Page } from '@playwright/test'
import { projectRoot } from '../support/app'

export function run(cwd: string, program: string, ...args: string[]) {
  return execFileSync(program, args, { cwd, encoding: 'utf8', maxBuffer: 1 << 28, stdio: 'pipe' })
}

/** `checkout` is a fresh clone of the last commit, within a `folder` that is removed afterwards. */
export const test = base.extend<{ folder: string; checkout: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async folder({}, use) {
    const folder = mkdtempSync(join(tmpdir(), 'espalier-release-'))
    await use(folder)
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  },
  async checkout({ folder }, use) {
    run(folder, 'git', 'clone', projectRoot, 'checkout')
    await use(join(folder, 'checkout'))
  },
})

/** Starts a command that opens the window with a debugging port, drives its page, and closes the window. */
export async function withWindow(
  { folder, command: [program, ...args], env }: { folder: string; command: string[]; env?: object },
  use: (page: Page) => Promise<void>,
) {
  const profile = mkdtempSync(join(folder, 'profile-'))
  const child = spawn(program, args, {
    cwd: folder,
    env: { ...process.env, ...env, ESPALIER_PROFILE: profile },
    stdio: 'ignore',
    detached: true,
  })
  try {
    const portFile = join(profile, 'DevToolsActivePort')
    await expect.poll(() => existsSync(portFile), { timeout: 300_000 }).toBe(true)
    const browser = await chromium.connectOverCDP(
      `http://127.0.0.1:${parseInt(readFileSync(portFile, 'utf8'))}`,
      { noDefaults: true },
    )
    const [context] = browser.contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    page.setDefaultTimeout(60_000)
    await use(page)
    await page.close()
    await expect.poll(() => child.exitCode).toBe(0)
  } finally {
    if (child.exitCode === null) process.kill(-child.pid!, 'SIGKILL')
  }
}

export async function draftSample(page: Page) {
  await page.getByRole('button', { name: /^Try the sample/ }).click()
  await expect(page).toHaveTitle(/instruments.* – Espalier/i, { timeout: 60_000 })
}

export const shoppingList =
  'apple banana cherry mango peach pear hammer chisel pliers wrench drill crowbar violin trumpet flute piano cello harp'.split(
    ' ',
  )

/** There are groups only if the encoder runs. */
export async function draftList(page: Page) {
  await page.getByRole('button', { name: /^New from a list/ }).click()
  await page.getByLabel('Terms, one a line').fill(shoppingList.join('\n'))
  await page.getByRole('button', { name: 'Sort the list' }).click()
  await expect(page.getByText(/Proposed groups/)).toBeVisible({ timeout: 60_000 })
}

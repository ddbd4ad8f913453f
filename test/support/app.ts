import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { _electron, expect, type ElectronApplication, type Locator, type Page } from '@playwright/test'

export const projectRoot = join(__dirname, '../..')

/** The real built app on a profile of its own. `page` is a new object after each restart. */
export class App {
  electron!: ElectronApplication
  page!: Page
  /** For the files of one test. It is removed afterwards. */
  readonly folder = mkdtempSync(join(tmpdir(), 'espalier-test-'))
  readonly profile = join(this.folder, 'profile')
  /** Uncaught errors of the page, and violations of its content security policy. */
  readonly problems: string[] = []

  /** `args` go to the app, as files to open do. `entry` may be a script that prepares for the app and then loads it. */
  async start(args: string[] = [], entry = projectRoot) {
    this.electron = await _electron.launch({ args: [entry, ...args], env: this.environment })
    this.page = await this.electron.firstWindow()
    this.page.setDefaultTimeout(20_000)
    this.page.on('pageerror', (error) => this.problems.push(error.stack || `${error.name}: ${error.message}`))
    this.page.on('console', (message) => {
      if (/Content.Security.Policy/i.test(message.text())) this.problems.push(message.text())
    })
    await this.page.waitForURL('app://espalier/**')
    await this.resize(1280, 720)
    return this.page
  }

  get environment() {
    return { ...process.env, ESPALIER_PROFILE: this.profile } as Record<string, string>
  }

  async quit() {
    await this.electron?.close()
  }

  /** `kill -9` of the app and of every process that it started, which Playwright puts in one group. */
  async kill() {
    const closed = this.electron.waitForEvent('close')
    process.kill(-this.electron.process().pid!, 'SIGKILL')
    await closed
  }

  async restart(args: string[] = []) {
    await this.quit()
    return this.start(args)
  }

  async dispose() {
    await this.quit()
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 })
  }

  async resize(width: number, height: number) {
    await this.electron.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(size.width, size.height),
      { width, height },
    )
  }

  /** The IDs of the utility processes that run jobs. */
  jobProcesses() {
    return this.electron.evaluate(({ app }) =>
      app.getAppMetrics().flatMap(({ pid, serviceName }) => (serviceName?.startsWith('node.') ? [pid] : [])),
    )
  }

  /** Writes a file into the test's folder, and gives its path. */
  file(name: string, content: string | Uint8Array) {
    const path = join(this.folder, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content)
    return path
  }

  /** From now on, open dialogs answer with these paths. With none, the user cancels. */
  async willOpen(...paths: string[]) {
    await this.electron.evaluate(
      ({ dialog }, filePaths) => {
        dialog.showOpenDialog = async () => ({ canceled: filePaths.length === 0, filePaths })
      },
      paths.map((path) => resolve(path)),
    )
  }

  /** From now on, save dialogs answer with this name in the test's folder. Gives the path. */
  async willSave(name: string) {
    const path = resolve(this.folder, name)
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, path)
    return path
  }

  /** Drags real files from outside the window and drops them on the target. */
  async drop(target: Locator, ...paths: string[]) {
    await target.waitFor()
    const box = (await target.boundingBox())!
    const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 }
    const data = { items: [], files: paths.map((path) => resolve(path)), dragOperationsMask: 1 }
    const session = await this.page.context().newCDPSession(this.page)
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', { type, ...point, data })
    }
    await session.detach()
  }

  /** Clicks the native menu's item for a command, once it is enabled. */
  async menu(commandId: string) {
    const click = () =>
      this.electron.evaluate(({ Menu }, id) => {
        const item = Menu.getApplicationMenu()?.getMenuItemById(id)
        if (!item?.enabled) return item ? 'disabled' : 'missing'
        item.click()
        return 'clicked'
      }, commandId)
    await expect.poll(click, { message: `the menu item ${commandId}` }).toBe('clicked')
  }

  /** Fails on whatever axe-core finds on the screen, in either theme. */
  async expectAccessible() {
    await this.page.evaluate(readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'))
    await this.inBothThemes(async (theme) => {
      const faults = await this.page.evaluate(async () => {
        const { axe } = window as unknown as { axe: typeof import('axe-core') }
        // Preloading would fetch the style sheets, which the content security policy forbids.
        const { violations } = await axe.run({ preload: false, resultTypes: ['violations'] })
        return violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
        )
      })
      expect(faults, `accessibility in the ${theme} theme`).toEqual([])
    })
  }

  /** Writes `<stem>-light.png` and `<stem>-dark.png`. */
  async screenshots(stem: string) {
    await this.inBothThemes((theme) => this.page.screenshot({ path: `${stem}-${theme}.png` }))
  }

  private async inBothThemes(look: (theme: string) => Promise<unknown>) {
    for (const colorScheme of ['dark', 'light'] as const) {
      await this.page.emulateMedia({ colorScheme })
      await this.page.evaluate(async () => {
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))
        const fades = document.getAnimations().filter((animation) => animation instanceof CSSTransition)
        await Promise.allSettled(fades.map((fade) => fade.finished))
      })
      await look(colorScheme)
    }
  }
}

/** For scripts, such as benchmarks and screenshots. Tests use the `app` fixture. */
export async function withApp<Result>(use: (app: App) => Promise<Result>) {
  const app = new App()
  try {
    await app.start()
    const result = await use(app)
    expect(app.problems, 'errors in the page').toEqual([])
    return result
  } finally {
    await app.dispose()
  }
}

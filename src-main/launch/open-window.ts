import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { InputError, messageOf } from '@core/input-error'

/** Runs the app under Electron until the user quits it. */
export async function openWindow(
  appRoot: string,
  paths: string[],
  note: (line: string) => void,
): Promise<void> {
  const isCheckout = existsSync(join(appRoot, 'src-main'))
  const refusal = (cause: string): InputError =>
    new InputError(
      `${cause} \`${isCheckout ? 'npm run demo' : 'espalier draft --sample'}\` and the other commands work without a window.`,
    )

  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw refusal('There is no display to open the window on.')
  }
  const executable = process.env.ELECTRON_EXEC_PATH || (await downloadedElectron(appRoot, note, refusal))
  // Terminals inside editors set this, and it would turn Electron into plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const child = spawn(executable, [appRoot, ...paths], { env, stdio: ['inherit', 'inherit', 'pipe'] })
  let lacksSandbox = false
  child.stderr.on('data', (text: Buffer) => {
    lacksSandbox ||= /SUID sandbox helper|No usable sandbox/.test(text.toString())
    process.stderr.write(text)
  })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => child.kill(signal))
  const [status] = await once(child, 'close').catch(() => {
    throw refusal(`Electron cannot be started from ${executable}.`)
  })
  if (status === 0 || child.killed) return
  throw refusal(
    lacksSandbox
      ? sandboxRemedy(executable)
      : `Electron stopped with an error; ${join(appRoot, 'docs/install.md')} lists the usual causes.`,
  )
}

/** Without user namespaces, which AppArmor withholds from Ubuntu 24.04 on, Chromium needs its helper to be root's. */
function sandboxRemedy(executable: string): string {
  const helper = `'${resolve(dirname(executable), 'chrome-sandbox').replaceAll("'", "'\\''")}'`
  return (
    "This system does not let Chromium's sandbox start. Run " +
    `\`sudo chown root:root ${helper} && sudo chmod 4755 ${helper}\` once, and start again.`
  )
}

async function downloadedElectron(
  appRoot: string,
  note: (line: string) => void,
  refusal: (cause: string) => InputError,
): Promise<string> {
  let entry: string
  try {
    entry = createRequire(join(appRoot, 'package.json')).resolve('electron')
  } catch {
    throw refusal('Electron is not installed: install Espalier again with Node 22.12 or later.')
  }
  if (!existsSync(join(dirname(entry), 'path.txt'))) note('Downloading Electron, which is needed only once…')
  try {
    // Loading the package downloads the binary. A process of its own keeps a failure's stack off the terminal.
    const { stdout } = await promisify(execFile)(process.execPath, ['-p', 'require(process.argv[1])', entry])
    return stdout.trim().split('\n').at(-1)!
  } catch (error) {
    throw refusal(whyNotInstalled((error as { stderr?: string }).stderr || messageOf(error)))
  }
}

/** The installer prints the stack of its failure, whose first line names the cause. */
function whyNotInstalled(output: string): string {
  const cause = /^\w*Error\b[^:]*: (.*?)\.?$/m.exec(output)?.[1] ?? output.trim().split('\n')[0]
  const isLocal = /\b(EACCES|EPERM|EROFS|ENOSPC|EDQUOT)\b/.test(cause)
  return isLocal
    ? `Electron could not be installed: ${cause}.`
    : `Electron could not be downloaded: ${cause}. Behind a proxy, set ELECTRON_GET_USE_PROXY=true and ` +
        'HTTPS_PROXY; for a mirror, set ELECTRON_MIRROR.'
}

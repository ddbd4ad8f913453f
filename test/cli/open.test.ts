import { chmodSync, cpSync, mkdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { describe, expect, it } from 'vitest'
import { workspace } from '../support/cli'
import { loopbackServer } from '../support/loopback-server'

/** The built command as a package would hold it, away from any Electron that this checkout has downloaded. */
function installed() {
  const space = workspace({ 'package.json': '{}', 'my project.espalier': '' })
  cpSync('out/main', space.path('out/main'), { recursive: true })
  const open = (settings: string, file = '') =>
    space.shell(
      `env -i PATH="$PATH" HOME="$HOME" ${settings} "${process.execPath}" out/main/espalier.js open ${file}`,
    )
  return { ...space, open }
}

describe.runIf(process.platform === 'linux')('espalier open', () => {
  it('says in a line that there is no display, and what works instead', async () => {
    const { status, stderr } = await installed().open('')
    expect(status).toBe(1)
    expect(stderr).toMatch(/^espalier: There is no display .*`espalier draft --sample`.*\n$/)
  })

  it('says that Electron is not installed', async () => {
    const { stderr } = await installed().open('DISPLAY=unused')
    expect(stderr).toMatch(/^espalier: Electron is not installed.*Node 22\.12.*\n$/)
  })

  it('says in a line that the download failed', async () => {
    const { path, open } = installed()
    const mirror = await loopbackServer()
    mkdirSync(path('node_modules/electron'), { recursive: true })
    for (const name of ['package.json', 'index.js', 'install.js', 'checksums.json']) {
      cpSync(`node_modules/electron/${name}`, path(`node_modules/electron/${name}`))
    }
    const modules = [resolve('node_modules/electron/node_modules'), resolve('node_modules')].join(':')
    const { status, stderr } = await open(
      `DISPLAY=unused NODE_PATH="${modules}" ELECTRON_MIRROR=${mirror.url}`,
    )
    expect(mirror.seen.paths[0]).toMatch(/electron-v45.*\.zip$/)
    expect(status).toBe(1)
    expect(stderr).toMatch(
      /^Downloading Electron.*\nespalier: Electron could not be downloaded: .*404.*ELECTRON_GET_USE_PROXY.*\n$/,
    )
  })

  it('hands Electron the app and the file', async () => {
    const { folder, path, write, open } = installed()
    write('electron', '#!/bin/sh\nprintf "%s\\n" "$@" "[$ELECTRON_RUN_AS_NODE]"')
    chmodSync(path('electron'), 0o755)
    const run = await open(
      'DISPLAY=unused ELECTRON_RUN_AS_NODE=1 ELECTRON_EXEC_PATH=./electron',
      'my*.espalier',
    )
    expect(run).toEqual({ status: 0, stdout: `${folder}\n${path('my project.espalier')}\n[]\n`, stderr: '' })
  })

  it('gives the remedy when the sandbox cannot start', async () => {
    const { path, write, open } = installed()
    write('electron', '#!/bin/sh\necho "FATAL: The SUID sandbox helper binary was found, but" >&2\nexit 133')
    chmodSync(path('electron'), 0o755)
    const { status, stderr } = await open('DISPLAY=unused ELECTRON_EXEC_PATH=./electron')
    expect(status).toBe(1)
    expect(stderr).toContain(`sudo chmod 4755 '${path('chrome-sandbox')}'`)
  })

  it('names a missing file', async () => {
    expect((await installed().open('', 'gone.espalier')).stderr).toContain('There is no file gone.espalier')
  })
})

import { spawn } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { onTestFinished } from 'vitest'

export const command = resolve('out/main/espalier.js')

export interface Run {
  status: number | null
  stdout: string
  stderr: string
}

/** A folder for one test, holding `files`, in which the built command runs with a cache of its own. */
export function workspace(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'espalier-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  const path = (name: string) => join(folder, name)
  const write = (name: string, content: string | Uint8Array) => {
    mkdirSync(dirname(path(name)), { recursive: true })
    writeFileSync(path(name), content)
  }
  for (const [name, content] of Object.entries(files)) write(name, content)

  const start = (program: string, args: string[]) =>
    new Promise<Run>((done, fail) => {
      const home = path('.home')
      const env = { ...process.env, HOME: home, XDG_CACHE_HOME: home, LOCALAPPDATA: home }
      const child = spawn(program, args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'pipe'] })
      const run: Run = { status: null, stdout: '', stderr: '' }
      child.stdout.setEncoding('utf8').on('data', (text) => (run.stdout += text))
      child.stderr.setEncoding('utf8').on('data', (text) => (run.stderr += text))
      child.on('error', fail).on('close', (status) => done({ ...run, status }))
    })

  return {
    folder,
    path,
    write,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    espalier: (...args: string[]) => start(process.execPath, [command, ...args]),
    /** Runs a line as the user would type it, with `espalier` standing for the built command. */
    shell: (line: string) =>
      start('bash', [
        '-eo',
        'pipefail',
        '-c',
        `espalier() { "$0" "$ESPALIER" "$@"; }; ESPALIER=$1\n${line}`,
        process.execPath,
        command,
      ]),
  }
}

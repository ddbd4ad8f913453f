import { chmodSync, existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { filesInArguments } from '@main/files/launch-files'
import { replaceFile } from '@main/host/files'
import { workspace } from '../support/cli'

const fs: typeof import('node:fs') = createRequire(__filename)('node:fs')

/** Makes renaming fail as it does on Windows while another program has the target open. */
function lockOnWindows(times: number) {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32')
  const { rename } = fs
  const locked = vi.spyOn(fs, 'rename').mockImplementation((from, to, done) => {
    if (times-- > 0) done(Object.assign(new Error('EPERM'), { code: 'EPERM', syscall: 'rename' }))
    else rename(from, to, done)
  })
  onTestFinished(() => [platform, locked].forEach((spy) => spy.mockRestore()))
}

describe('on Windows', () => {
  it('waits for a file that is locked for a moment', async () => {
    const { path, read } = workspace({ 'a.csv': 'old' })
    lockOnWindows(2)
    await replaceFile(path('a.csv'), 'a.csv', 'new')
    expect(read('a.csv')).toBe('new')
  })

  it('says that a file which stays locked is open elsewhere', async () => {
    const { path, read } = workspace({ 'a.csv': 'old' })
    lockOnWindows(Infinity)
    await expect(replaceFile(path('a.csv'), 'a.csv', 'new')).rejects.toThrow('another program has it open')
    expect(read('a.csv')).toBe('old')
  })
})

it('opens a file that a Linux desktop passes as a URL', () => {
  const file = workspace({ 'my café.espalier': '' }).path('my café.espalier')
  expect(filesInArguments([pathToFileURL(file).href, 'file://elsewhere/a', '--flag']).paths).toEqual([file])
})

describe.runIf(process.platform === 'linux')('scripts', () => {
  function withPrograms(programs: Record<string, string>, files: Record<string, string> = {}) {
    const space = workspace(files)
    for (const [name, script] of Object.entries(programs)) {
      space.write(`bin/${name}`, `#!/bin/sh\n${script}`)
      chmodSync(space.path(`bin/${name}`), 0o755)
    }
    return { ...space, run: (line: string) => space.shell(`PATH="$PWD/bin:$PATH" ${line}`) }
  }

  const slurm = (shards: number) => `"${resolve('docs/slurm-draft.sh')}" corpus terms ${shards} run`
  const scontrol = 'echo "MaxArraySize            = 1001"'

  it('refuses more shards than Slurm allows', async () => {
    const { stderr, status } = await withPrograms({ scontrol, sbatch: 'echo 7' }).run(slurm(1001))
    expect([status, stderr]).toEqual([1, expect.stringContaining('at most 1000 shards')])
  })

  it('can be submitted to Slurm again after a refusal', async () => {
    const { run, write } = withPrograms({ scontrol, sbatch: 'test -e allowed && echo 7' })
    expect((await run(slurm(1000))).status).toBe(1)
    write('allowed', '')
    expect((await run(slurm(1000))).status).toBe(0)
  })

  const script = (name: string) => `node "${resolve(`src-main/launch/${name}.mjs`)}"`
  const project = (manifest: object) =>
    withPrograms(
      // This npm runs `prepare` in spite of --ignore-scripts, as npm 10 can.
      { npm: `echo "$@" >> calls\nnpm_command=$1 ${script('prepare')}` },
      { 'package.json': JSON.stringify(manifest) },
    )

  it('installs once, even if npm then runs the scripts', async () => {
    const { run, path } = project({ devDependencies: { absent: '1' } })
    await run(script('install'))
    expect(readFileSync(path('calls'), 'utf8')).toMatch(/^install (?!.*--prefix).*\n$/)
  })

  it('does not install again for an optional dependency that npm left out', async () => {
    const { run, path } = project({ optionalDependencies: { absent: '1' } })
    await run(script('install'))
    expect(existsSync(path('calls'))).toBe(false)
  })

  it('does not install inside an install', async () => {
    const { run, path } = project({ devDependencies: { absent: '1' } })
    expect((await run(`npm_command=install ${script('prepare')}`)).stderr).toContain('npm run build')
    expect(existsSync(path('calls'))).toBe(false)
  })
})

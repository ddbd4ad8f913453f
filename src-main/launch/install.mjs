// Installs the locked dependencies unless they are there. It is plain JavaScript because it runs before any is.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined)
const { dependencies, devDependencies } = read('package.json')
const locked = read('package-lock.json')?.packages ?? {}

function isInstalled(name) {
  const installed = read(`node_modules/${name}/package.json`)
  return installed && installed.version === locked[`node_modules/${name}`]?.version
}

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error('Installing dependencies…')
  // Within `npm install --global` or `npm pack --dry-run`, npm hands its own settings down to this one.
  const here = '--global=false --location=project --prefix=. --dry-run=false'
  const command = `npm install ${here} --include=dev --no-save --ignore-scripts --loglevel=error`
  process.exitCode = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status ?? 1
}

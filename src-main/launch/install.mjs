// Installs the locked dependencies unless they are there.
import { spawnSync } from 'node:child_process'
import { hasDependencies } from './installed.mjs'

if (!process.env.ESPALIER_INSTALLING && !hasDependencies()) {
  console.error('Installing dependencies…')
  // Within `npm install --global` or `npm pack --dry-run`, npm hands its own settings down to this one.
  // There is no --prefix, with which npm 10 on Windows installs the project into itself.
  const here = '--global=false --location=project --dry-run=false'
  const command = `npm install ${here} --include=dev --no-save --ignore-scripts`
  const env = { ...process.env, ESPALIER_INSTALLING: '1' }
  process.exitCode = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env }).status ?? 1
}

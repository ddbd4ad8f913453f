// npm runs this after installing in the clone, before packing, and when it installs from a git URL.
import { spawnSync } from 'node:child_process'
import { hasDependencies } from './installed.mjs'

const { ESPALIER_INSTALLING, npm_command, npm_config_global, npm_config_location } = process.env
// For a global install from a git URL, npm gives the clone no dependencies, so there the build must fetch them.
const isGlobal = npm_config_global === 'true' || npm_config_location === 'global'
const isInstallingHere = ['install', 'ci'].includes(npm_command) && !isGlobal

if (isInstallingHere && !hasDependencies()) {
  console.error('Espalier is not built, since some dependencies were left out. `npm run build` adds them.')
} else if (!ESPALIER_INSTALLING) {
  process.exitCode = spawnSync('npm run -s build', { shell: true, stdio: 'inherit' }).status ?? 1
}

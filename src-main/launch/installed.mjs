// Plain JavaScript, like the scripts that use it, because they run before any dependency is there.
import { existsSync, readFileSync } from 'node:fs'

const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined)

/** Optional ones do not count: npm leaves them out where they do not fit, however often it is asked. */
export function hasDependencies() {
  const locked = read('package-lock.json')?.packages ?? {}
  return ['.', ...(read('package.json').workspaces ?? [])].every((folder) => {
    const { dependencies, devDependencies } = read(`${folder}/package.json`)
    return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
      const installed = read(`node_modules/${name}/package.json`)
      return installed && installed.version === locked[`node_modules/${name}`]?.version
    })
  })
}

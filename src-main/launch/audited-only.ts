import { readFileSync } from 'node:fs'
import type { Plugin } from 'vite'

const locked: Record<string, { dev?: boolean }> = JSON.parse(
  readFileSync('package-lock.json', 'utf8'),
).packages

/** The packages among these modules that `npm audit --omit=dev` passes over, as the lock file names them. */
function unaudited(modules: string[]): string[] {
  const packages = modules.flatMap(
    (path) =>
      /node_modules\/(?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+/.exec(path.replaceAll('\\', '/'))?.[0] ?? [],
  )
  return [...new Set(packages)].filter((name) => locked[name]?.dev)
}

/** Fails a build whose bundle holds code of a development dependency. */
export function auditedOnly(): Plugin {
  return {
    name: 'audited-only',
    generateBundle(_, bundle) {
      const hidden = unaudited(
        Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : [])),
      )
      if (hidden.length > 0)
        this.error(`These ship, so they must be under "dependencies": ${hidden.join(', ')}`)
    },
  }
}

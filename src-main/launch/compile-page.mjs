// Bundles the script and the style sheet of published pages into a module, unless that is current.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const folder = 'src-renderer/published'
const target = 'src-core/formats/html/compiled.js'
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0

if (readdirSync(folder).some((name) => modified(join(folder, name)) > modified(target))) {
  const { build } = await import('vite')
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { tsconfigPaths: true },
    build: { write: false, modulePreload: false, rollupOptions: { input: join(folder, 'page.ts') } },
  })
  const style = readFileSync(join(folder, 'page.css'), 'utf8').replace(/\s+/g, ' ')
  writeFileSync(
    target,
    `export const script = ${JSON.stringify(output[0].code)}\nexport const style = ${JSON.stringify(style)}\n`,
  )
}

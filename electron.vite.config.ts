import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { auditedOnly } from './src-main/launch/audited-only'
import { carryRuntime } from './src-main/launch/carry-runtime'
import './src-main/launch/compile.mjs'

const resolve = { tsconfigPaths: true }
// Each bundle carries the licences of the libraries in it.
const license = { fileName: 'third-party-licences.md' }
// Libraries are dependencies so that `npm audit` sees them, and bundled all the same, since some are ESM only.
const externalizeDeps = false

// The targets are those of the oldest Electron that the window tests run on.
export default defineConfig({
  main: {
    resolve,
    plugins: [carryRuntime(), auditedOnly()],
    build: {
      target: 'node18',
      externalizeDeps,
      license,
      rollupOptions: {
        input: {
          index: 'src-main/index.ts',
          'job-process': 'src-main/pool/job-process.ts',
          thread: 'src-main/host/thread.ts',
          espalier: 'src-main/cli/espalier.ts',
        },
        output: { format: 'cjs' },
      },
    },
  },
  preload: {
    resolve,
    plugins: [auditedOnly()],
    build: {
      target: 'node18',
      externalizeDeps,
      rollupOptions: { input: { preload: 'src-main/bridge/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'src-renderer',
    resolve,
    // Libraries that the development server finds only later make it reload the page.
    optimizeDeps: { entries: ['index.html', 'recovery/backup-worker.ts'] },
    plugins: [svelte({ configFile: false }), auditedOnly()],
    build: {
      target: 'chrome114',
      minify: true,
      license,
      // The content security policy allows no font from a data URL.
      assetsInlineLimit: 0,
      rollupOptions: { input: 'src-renderer/index.html' },
    },
  },
})

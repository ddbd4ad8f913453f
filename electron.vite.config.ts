import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'

const resolve = { tsconfigPaths: true }

// The targets are those of the oldest Electron that the window tests run on.
export default defineConfig({
  main: {
    resolve,
    build: {
      target: 'node18',
      rollupOptions: {
        input: { espalier: 'src-main/cli/espalier.ts' },
        output: { format: 'cjs' },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    resolve,
    plugins: [svelte({ configFile: false })],
    build: { target: 'chrome114', minify: true, rollupOptions: { input: 'src-renderer/index.html' } },
  },
})

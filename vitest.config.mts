import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'vitest/config'
import './src-main/launch/compile.mjs'

const needsBuild = ['test/{cli,main}/**/*.test.ts']
const ofPage = ['test/renderer/**/*.test.ts']

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  resolve: { tsconfigPaths: true },
  test: {
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: 'source', include: ['test/**/*.test.ts'], exclude: [...needsBuild, ...ofPage] },
      },
      {
        extends: true,
        test: { name: 'page', include: ofPage, environment: './test/support/page-environment.ts' },
      },
      {
        extends: true,
        test: { name: 'built', include: needsBuild, globalSetup: 'test/support/build-main.ts' },
      },
    ],
  },
})

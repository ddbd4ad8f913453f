import type { Environment } from 'vitest/runtime'

/** Node, with Svelte's runes compiled as they are for the page. Compiled for a server, they would not react. */
export default {
  name: 'page',
  viteEnvironment: 'client',
  setup: () => ({ teardown() {} }),
} satisfies Environment

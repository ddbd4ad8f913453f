import { resolveConfig } from 'electron-vite'
import { build } from 'vite'

/** Builds the command and the main process once for the tests that run them. They need no renderer. */
export async function setup() {
  const mode = process.env.NODE_ENV
  const { config } = await resolveConfig({ logLevel: 'error' }, 'build', 'production')
  await build(config!.main)
  process.env.NODE_ENV = mode
}

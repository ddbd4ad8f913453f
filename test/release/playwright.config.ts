import { defineConfig } from '@playwright/test'
import windowTests from '../../playwright.config'

// Each of these installs the project anew, which takes too long for every commit.
export default defineConfig({
  ...windowTests,
  testDir: '.',
  outputDir: '../../test-results',
  timeout: 600_000,
})

import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'test/e2e',
  timeout: 90_000,
  expect: { timeout: 20_000 },
  // Windows that share a display take the keyboard's focus from each other.
  workers: 1,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
})

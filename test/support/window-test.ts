import { test as base } from '@playwright/test'
import { withApp, type App } from './app'

export { expect } from '@playwright/test'

/** Gives each test the running app on a fresh profile, and fails it on any error in the page. */
export const test = base.extend<{ app: App }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  app: ({}, use, testInfo) =>
    withApp(async (app) => {
      await use(app)
      if (testInfo.status === testInfo.expectedStatus) return
      await app.page.screenshot({ path: testInfo.outputPath('failure.png'), timeout: 3000 }).catch(() => {})
    }),
})

import { expect } from '@playwright/test'
import type { App } from './app'

/** Makes a project of the documents and the term list, and stops on the Terms screen. */
export async function bringIn(app: App, corpus: string[], terms: string) {
  const button = (name: string | RegExp) => app.page.getByRole('button', { name, exact: true })
  await button(/^New from documents/).click()
  await app.willOpen(...corpus)
  await button('Add files…').click()
  await button('Find terms').waitFor({ timeout: 120_000 })
  await button('Terms').click()
  await app.willOpen(terms)
  await button('Open a file…').click()
  await button('Draft').click({ trial: true })
}

/** Goes from the Start screen to the queue of a draft of the documents and terms in two files. */
export async function draftFromFiles(app: App, corpus: string, terms: string) {
  await bringIn(app, [corpus], terms)
  await app.page.getByRole('button', { name: 'Draft', exact: true }).click()
  await expect(app.page.getByRole('region', { name: 'Review' })).toBeVisible()
  await app.page.keyboard.press('q')
}

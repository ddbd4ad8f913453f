import { expect } from '@playwright/test'
import type { App } from './app'

/** Goes from the Start screen to a draft of the documents and terms in two files. */
export async function draftFromFiles(app: App, corpus: string, terms: string) {
  const button = (name: string) => app.page.getByRole('button', { name, exact: true })
  await app.drop(app.page.getByRole('main'), corpus)
  await app.page.getByRole('table', { name: 'Files' }).waitFor()
  await app.menu('show-terms')
  await app.willOpen(terms)
  await button('Open a file…').click()
  await button('Draft').click()
  await expect(app.page.getByRole('region', { name: 'Review' })).toBeVisible()
}
